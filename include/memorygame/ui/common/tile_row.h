#pragma once

#include "memorygame/ui/common/tile.h"

class QLabel;

namespace memorygame {

/// A heading and its tiles, which wrap.
class TileRow : public QWidget {
    Q_OBJECT

public:
    /// `tileWidth` is the narrowest that a tile may be, in multiples of the font size.
    TileRow(const QString& heading, qreal tileWidth, QWidget* parent);

    /// A row without tiles is hidden.
    void present(const QList<TileSpec>& specs);
    /// Places the tiles for this width, and returns the height that they take.
    int arrange(int width);

    [[nodiscard]] const QList<Tile*>& tiles() const { return m_tiles; }
    /// The ticked tile, or else the first. The row must not be empty.
    [[nodiscard]] Tile* chosenTile() const;

private:
    QLabel* m_heading;
    qreal m_tileWidth;
    QList<Tile*> m_tiles;
};

/// Moves the focus among buttons in reading order for an arrow key, Home or End, and calls `say` at an edge.
/// Returns false for any other key, or if none of the buttons has the focus.
[[nodiscard]] bool moveAmong(const QList<QWidget*>& buttons, const QKeyEvent& key,
                             const std::function<void(const QString&)>& say);

} // namespace memorygame
