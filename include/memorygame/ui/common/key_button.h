#pragma once

#include <QPushButton>

namespace memorygame {

/// Marks the lock's buttons. Switches and dwelling skip them, being unable to hold a button to unlock.
constexpr auto needsHands = "needsHands";

/// A push button that Space and Enter click at once, and only once however long they are held.
class KeyButton : public QPushButton {
    Q_OBJECT

public:
    KeyButton(const QString& text, QWidget* parent);

    [[nodiscard]] static bool isClickKey(const QKeyEvent& event);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
};

} // namespace memorygame
