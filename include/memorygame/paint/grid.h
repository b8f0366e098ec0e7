#pragma once

#include <QRect>

namespace memorygame {

/// Where the cards of a board lie.
struct Grid {
    int cards = 0;
    int columns = 1;

    [[nodiscard]] int rows() const { return (cards + columns - 1) / columns; }
    /// The largest size of cell, near to square, at which the cards fit into `room`.
    [[nodiscard]] QSize cellSize(QSize room) const;
    /// A card's cell, with the grid in the middle of `room`.
    [[nodiscard]] QRect cell(int position, QSize room) const;
};

} // namespace memorygame
