#pragma once

#include "memorygame/decks/side.h"

#include <QList>
#include <QTimer>

namespace memorygame {

class BoardView;

/// Paints cards off the screen while the player has yet to press one, because fitting the texts, and loading
/// a font at a new size or an emoji, take longer than all the rest of a flip.
class FontWarmer {
public:
    /// The board must outlive it.
    explicit FontWarmer(const BoardView& board);

    /// Replaces any earlier work.
    void start(const QList<Side>& sides);

private:
    void paintNext();

    const BoardView& m_board;
    QList<Side> m_waiting;
    QTimer m_timer;
};

} // namespace memorygame
