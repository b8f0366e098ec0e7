#pragma once

#include "memorygame/ui/common/tile.h"

class QLabel;

namespace memorygame {

struct RowSpec {
    QString heading;
    QList<TileSpec> tiles;
    /// Shown below the tiles.
    QString note;
    /// Whether the tiles share one line, where they fit, rather than have the usual width.
    bool fillsLine = false;
};

/// A heading and its tiles, which wrap.
class TileRow : public QWidget {
    Q_OBJECT

public:
    explicit TileRow(QWidget* parent);

    void present(const RowSpec& row);
    /// Zero for as many as have the usual width.
    void setColumns(int columns) { m_columns = columns; }
    /// Places the tiles, of which there must be one, and returns the height that the row takes.
    int arrange(int width, int tileHeight, bool headingBeside);

    [[nodiscard]] const QList<Tile*>& tiles() const { return m_tiles; }
    /// The ticked tile, or else the first.
    [[nodiscard]] Tile* chosenTile() const;

private:
    QLabel* m_heading;
    QLabel* m_note;
    bool m_fillsLine = false;
    int m_columns = 0;
    QList<Tile*> m_tiles;
};

/// Moves the focus among buttons in reading order for an arrow key, Home or End, and calls `say` at an edge.
/// Returns false for any other key, or if none of the buttons has the focus.
[[nodiscard]] bool moveAmong(const QList<QWidget*>& buttons, const QKeyEvent& key,
                             const std::function<void(const QString&)>& say);

} // namespace memorygame
