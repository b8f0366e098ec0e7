#pragma once

#include <QList>

class QAbstractButton;
class QWidget;

namespace memorygame {

/// Whether a switch or a resting pointer can press it: it can be reached by Tab, and does not need hands.
[[nodiscard]] bool isTarget(const QAbstractButton* button);

/// The targets in a window, in the order of Tab.
struct Targets {
    using Group = QList<QAbstractButton*>;

    /// Of cards or tiles, as they lie.
    QList<Group> rows;
    /// All the others, with the main one first.
    Group buttons;

    [[nodiscard]] static Targets in(QWidget* window);
};

} // namespace memorygame
