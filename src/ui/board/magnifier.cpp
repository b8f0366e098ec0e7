#include "memorygame/ui/board/magnifier.h"

#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/mirrored.h"

#include <QPainter>

namespace memorygame {

void Magnifier::present(const QList<CardLook>& cards, int places, Grid::Shape shape, const FaceStyle& style) {
    m_cards = cards.mid(0, places);
    m_places = places;
    m_shape = shape;
    m_style = style;
    update();
}

Grid Magnifier::grid() const {
    const Grid column{.cards = m_places, .columns = 1, .shape = m_shape};
    const Grid square{.cards = m_places, .columns = 2, .shape = m_shape};
    return square.cellSize(size()).width() > column.cellSize(size()).width() ? square : column;
}

void Magnifier::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(palette());
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (int index = 0; index < m_places; ++index) {
        const QRect cell = mirroredIn(*this, grid().cell(index, size())).toRect();
        painter.save();
        painter.translate(cell.topLeft());
        if (index < m_cards.size()) {
            paintCard(painter, cell.size(), m_cards[index], theme, {}, m_style);
        } else {
            const qreal radius = std::min(cell.width(), cell.height()) / 12.0;
            painter.setPen(QPen(theme.outline, 2, Qt::DashLine));
            painter.drawRoundedRect(cardRect(cell.size()), radius, radius);
        }
        painter.restore();
    }
}

} // namespace memorygame
