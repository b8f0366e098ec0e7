#pragma once

#include "memorygame/ui/common/tile.h"

class QLabel;

namespace memorygame {

/// A heading and its tiles, which wrap.
class TileRow : public QWidget {
    Q_OBJECT

public:
    /// `tileWidth` is the least, in heights of the text.
    TileRow(const QString& heading, qreal tileWidth, QWidget* parent);

    /// A row without tiles is hidden.
    void present(const QList<TileSpec>& specs);
    /// Places the tiles for this width, and returns the height that they take.
    int arrange(int width);

    [[nodiscard]] const QList<Tile*>& tiles() const { return m_tiles; }
    /// The one with the tick, or else the first. There must be one.
    [[nodiscard]] Tile* chosenTile() const;

private:
    QLabel* m_heading;
    qreal m_tileWidth;
    QList<Tile*> m_tiles;
};

/// Moves the focus among these buttons, which are in reading order, for an arrow key, Home or End. Where the
/// key leads nowhere, it says so. False for any other key, and if none of them has the focus.
[[nodiscard]] bool moveAmong(const QList<QWidget*>& buttons, const QKeyEvent& key,
                             const std::function<void(const QString&)>& say);

} // namespace memorygame
