#include "memorygame/paint/scenery.h"

#include "memorygame/decks/deck_id.h"
#include "memorygame/paint/theme.h"

#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace memorygame {
namespace {

using enum Scenery::Skyline;

constexpr std::array<std::pair<const char*, Scenery>, 10> sceneries{{
    {"one-to-eighteen", {Motif::Bubble, 0x2F6F86, Waves}},
    {"mixed", {Motif::Diamond, 0x5B4B9E, Peaks}},
    {"animals", {Motif::Paw, 0xA85A1E, Hills}},
    {"food", {Motif::Apple, 0xB53A4E, Scallops}},
    {"nature", {Motif::Leaf, 0x2F7745, Peaks}},
    {"travel", {Motif::Plane, 0x1670B0, Waves}},
    {"numbers", {Motif::Pips, 0x1C7672, Steps}},
    {"letters", {Motif::Book, 0x8A4585, Scallops}},
    {"sums", {Motif::Plus, 0x4559B0, Steps}},
    {"sounds", {Motif::Note, 0x7748AE, Waves}},
}};

/// From 0 to 1, at `x` lengths of the pattern from the left.
qreal heightOf(Scenery::Skyline skyline, qreal x) {
    constexpr qreal turn = 2 * std::numbers::pi;
    const auto within = [](qreal place) { return std::abs(2 * (place - std::floor(place)) - 1); };
    switch (skyline) {
    case Hills:
        break;
    case Scallops:
        return 0.4 + 0.25 * std::sqrt(1 - std::pow(within(x * 6), 2));
    case Peaks:
        return 0.7 * within(x * 1.5) + 0.3 * within(x * 4);
    case Waves:
        return 0.45 + 0.25 * std::pow(within(x * 5), 2);
    case Steps:
        return std::round(4 * within(std::floor(x * 8) / 8)) / 4;
    }
    return 0.5 + 0.5 * std::sin(x * turn);
}

} // namespace

Scenery Scenery::of(const DeckId& deck) {
    const QString id = deck.inLanguage({}).text();
    const auto found =
        std::ranges::find_if(sceneries, [&](const auto& row) { return id == QLatin1String(row.first); });
    return found == sceneries.end() ? Scenery() : found->second;
}

QColor Scenery::backColour(const Theme& theme) const {
    return colour == 0 || theme.isHighContrast() ? theme.back : QColor(colour);
}

QColor Scenery::edgeOf(const QColor& back, const Theme& theme) {
    if (back == theme.back || theme.isHighContrast())
        return theme.backEdge;
    return &theme == &darkTheme ? back.lighter(135) : back.darker(125);
}

QColor Scenery::backPattern(const Theme& theme) const {
    return backColour(theme) == theme.back ? theme.backPattern : QColor(255, 255, 255, 95);
}

QColor Scenery::tint(const Theme& theme) const {
    if (theme.isHighContrast())
        return Qt::transparent;
    const int hue = backColour(theme).hue();
    return &theme == &darkTheme ? QColor::fromHsv(hue, 170, 190, 24) : QColor::fromHsv(hue, 170, 250, 21);
}

QList<QPainterPath> Scenery::scene(const QRectF& area) const {
    QList<QPainterPath> shapes;
    const qreal unit = area.height();
    constexpr int stride = 3;
    for (const auto& [shift, base] : {std::pair{0.0, 0.2}, {0.37, 0.06}}) {
        QPolygonF ground{area.bottomRight(), area.bottomLeft()};
        for (int x = 0; x < area.width() + stride; x += stride)
            ground << area.bottomLeft() +
                          QPointF(x, -unit * (base + 0.1 * heightOf(skyline, x / unit + shift)));
        shapes.emplace_back().addPolygon(ground);
    }
    // In the sky at either side, where a wide window has room.
    for (const QPointF place :
         {QPointF(0.05, 0.24), {0.13, 0.42}, {0.04, 0.58}, {0.95, 0.2}, {0.87, 0.36}, {0.96, 0.54}}) {
        if (area.width() > unit * 1.2)
            shapes.append(shapeOf(motif, area.topLeft() + QPointF(place.x() * area.width(), place.y() * unit),
                                  unit * 0.045));
    }
    return shapes;
}

void Scenery::paintScene(QPainter& painter, const QRectF& area, const Theme& theme) const {
    const QColor fill = tint(theme);
    if (fill.alpha() == 0)
        return;
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QPainterPath& shape : scene(area))
        painter.fillPath(shape, fill);
}

} // namespace memorygame
