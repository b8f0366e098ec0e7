#pragma once

#include "memorygame/decks/side.h"

#include <QList>
#include <QRect>

namespace memorygame {

/// Where the cards of a board lie.
struct Grid {
    enum class Shape { NearSquare, Upright, ForPicturesAndWords, Wide };

    int cards = 0;
    int columns = 1;
    Shape shape = Shape::NearSquare;
    /// Whether letters and numbers run along the edges.
    bool labelled = false;

    /// The shape that suits cards with these sides.
    [[nodiscard]] static Shape shapeFor(const QList<Side>& sides, bool namesPictures);

    [[nodiscard]] int rows() const { return (cards + columns - 1) / columns; }
    /// The largest size of cell at which the cards fit into `room`.
    [[nodiscard]] QSize cellSize(QSize room) const;
    /// How much of `room` the board takes, with its labels.
    [[nodiscard]] QSize size(QSize room) const;
    /// The width of the strips for the labels, above and to the left.
    [[nodiscard]] int labelRoom(QSize room) const;
    /// A card's cell, with the board in the middle of `room`.
    [[nodiscard]] QRect cell(int position, QSize room) const;
};

} // namespace memorygame
