#pragma once

#include "memorygame/paint/motif.h"

#include <QColor>

class QPainter;
class QRectF;

namespace memorygame {

class DeckId;
struct Theme;

/// What gives a deck a look of its own: the back of its cards, and the scene behind the board.
struct Scenery {
    enum class Skyline { Hills, Scallops, Peaks, Waves, Steps };

    Motif motif = Motif::Sparkle;
    /// Zero for the theme's own.
    QRgb colour = 0;
    Skyline skyline = Skyline::Hills;

    /// A deck that is not built in gets the default.
    [[nodiscard]] static Scenery of(const DeckId& deck);

    /// High contrast keeps its own colours.
    [[nodiscard]] QColor backColour(const Theme& theme) const;
    [[nodiscard]] static QColor edgeOf(const QColor& back, const Theme& theme);
    [[nodiscard]] QColor backPattern(const Theme& theme) const;

    /// The scene's colour is faint enough for text to stand on, and high contrast has none.
    [[nodiscard]] QColor tint(const Theme& theme) const;
    /// Where the shapes overlap, the tint is deeper.
    [[nodiscard]] QList<QPainterPath> scene(const QRectF& area) const;
    void paintScene(QPainter& painter, const QRectF& area, const Theme& theme) const;

    bool operator==(const Scenery&) const = default;
};

} // namespace memorygame
