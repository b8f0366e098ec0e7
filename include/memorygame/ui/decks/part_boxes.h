#pragma once

#include "memorygame/decks/deck.h"

#include <QWidget>

class QCheckBox;
class QGridLayout;

namespace memorygame {

class Scroller;

/// A tick box for each part of a deck. It is hidden for a deck without parts.
class PartBoxes : public QWidget {
    Q_OBJECT

public:
    explicit PartBoxes(QWidget* parent);

    /// The boxes follow `before` in the order of Tab.
    void present(const QList<DeckPart>& parts, const QStringList& ticked, QWidget* before);
    [[nodiscard]] QStringList ticked() const;
    /// Only for a deck with parts.
    void focusFirst();

private:
    Scroller* m_scroller;
    QGridLayout* m_grid;
    QList<DeckPart> m_parts;
    QList<QCheckBox*> m_boxes;
};

} // namespace memorygame
