#pragma once

#include <QColor>
#include <QStringList>

class QPainter;
class QRectF;

namespace memorygame {

/// Stands for a player on the cards they took: a shape of their own, as well as a colour.
struct PlayerMark {
    int seat = 0;
    QColor colour;

    /// A player who is named after a colour gets it.
    [[nodiscard]] static PlayerMark of(const QStringList& names, int seat);
    void paint(QPainter& painter, const QRectF& box) const;
    bool operator==(const PlayerMark&) const = default;
};

} // namespace memorygame
