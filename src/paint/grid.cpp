#include "memorygame/paint/grid.h"

#include <algorithm>

namespace memorygame {

QSize Grid::cellSize(QSize room) const {
    const int width = room.width() / columns;
    const int height = room.height() / std::max(1, rows());
    return {std::min(width, height * 8 / 7), std::min(height, width * 8 / 7)};
}

QRect Grid::cell(int position, QSize room) const {
    const QSize size = cellSize(room);
    const int row = position / columns;
    // Each row is centred, so that a short last one does not look as if cards were missing.
    const int left = (room.width() - size.width() * std::min(columns, cards - row * columns)) / 2;
    const int top = (room.height() - size.height() * rows()) / 2;
    return {QPoint(left + position % columns * size.width(), top + row * size.height()), size};
}

} // namespace memorygame
