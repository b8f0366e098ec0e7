#pragma once

#include "memorygame/decks/side.h"

#include <QList>
#include <QTimer>

namespace memorygame {

class BoardView;

/// Paints cards off screen ahead of the first flip, because fitting text and loading fonts would slow it.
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
