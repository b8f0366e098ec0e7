#include "memorygame/ui/board/font_warmer.h"

#include "memorygame/ui/board/board_view.h"

#include <QPainter>

namespace memorygame {

FontWarmer::FontWarmer(const BoardView& board) : m_board(board) {
    m_timer.setSingleShot(true);
    m_timer.callOnTimeout([this] { paintNext(); });
}

void FontWarmer::start(const QList<Side>& sides) {
    m_waiting = sides;
    m_timer.start(std::chrono::milliseconds{60}); // after the board has been drawn
}

/// One at a time, so that a press never waits for more than one.
void FontWarmer::paintNext() {
    if (m_waiting.isEmpty())
        return;
    QImage scrap(1, 1, QImage::Format_ARGB32_Premultiplied);
    scrap.setDevicePixelRatio(m_board.devicePixelRatio());
    QPainter painter(&scrap);
    paintSide(painter, cardRect(m_board.cards().first()->size()), m_waiting.takeLast(), {},
              m_board.faceStyle());
    m_timer.start(0);
}

} // namespace memorygame
