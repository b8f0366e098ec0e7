#include "memorygame/paint/card_painter.h"

#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"

#include <QPainter>
#include <QPainterPath>
#include <QPixmapCache>

#include <array>

namespace memorygame {
namespace {

/// The radius of a card's corners, compared with its shorter edge.
constexpr qreal roundness = 0.11;

qreal shorterEdge(const QRectF& card) {
    return std::min(card.width(), card.height());
}

/// The card's shape, grown by `by` on every side.
QPainterPath outline(const QRectF& card, qreal by = 0) {
    const qreal radius = std::max(1.0, shorterEdge(card) * roundness + by);
    QPainterPath path;
    path.addRoundedRect(card.adjusted(-by, -by, by, by), radius, radius);
    return path;
}

qreal edgeWidth(const QRectF& card) {
    return std::max(1.0, std::round(shorterEdge(card) / 70));
}

void paintBlank(QPainter& painter, const QRectF& card, const QColor& fill, const QPen& edge,
                const Theme& theme) {
    painter.fillPath(outline(card.translated(0, shorterEdge(card) * 0.022)), theme.shadow);
    painter.fillPath(outline(card), fill);
    painter.strokePath(outline(card, -edge.widthF() / 2), edge);
}

/// Large and small marks on a diagonal lattice, inside a thin frame.
void paintPattern(QPainter& painter, const QRectF& card, const QColor& colour, CardLook::Back back,
                  Motif motif) {
    const qreal side = shorterEdge(card);
    painter.strokePath(outline(card, -side * 0.075), QPen(colour, std::max(1.0, side / 90)));
    const int rows = side < 64 ? 1 : 2;
    const QSizeF field = card.size() - QSizeF(side, side) * (rows == 1 ? 0.52 : 0.42);
    const int columns =
        std::clamp(qRound(rows * field.width() / std::max(1.0, field.height()) - 0.25), rows, 8);
    for (int row = -rows; row <= rows; ++row) {
        for (int column = -columns; column <= columns; ++column) {
            if (back == CardLook::Back::QuestionMark && (std::abs(column) < rows || rows == 1))
                continue;
            const QPointF centre =
                card.center() + QPointF(column * field.width() / columns, row * field.height() / rows) / 2;
            const bool isLarge = (row + column) % 2 == 0;
            const Motif mark = back == CardLook::Back::Rings ? Motif::Ring : motif;
            painter.fillPath(
                shapeOf(isLarge ? mark : Motif::Sparkle, centre, side * (isLarge ? 0.15 : 0.055) / rows),
                colour);
        }
    }
}

/// Equal backs are painted once and cached. `lit` brightens the back that is under the pointer.
QPixmap backPixmap(QSize cell, qreal ratio, const Theme& theme, const CardLook& look, bool lit) {
    const CardLook::Back back = look.back;
    const QString key =
        QString::asprintf("back %d %d %f %x %d %d %d", cell.width(), cell.height(), ratio, theme.window.rgb(),
                          static_cast<int>(back), static_cast<int>(look.scenery.motif), lit);
    QPixmap pixmap;
    if (QPixmapCache::find(key, &pixmap))
        return pixmap;
    pixmap = QPixmap(cell * ratio);
    pixmap.setDevicePixelRatio(ratio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF card = cardRect(cell);
    const bool other = back == CardLook::Back::Rings;
    const QColor fill = other ? theme.otherBack : look.scenery.backColour(theme);
    const QColor edge = Scenery::edgeOf(fill, theme);
    const QColor pattern = other ? theme.otherBackPattern : look.scenery.backPattern(theme);
    paintBlank(painter, card, lit ? fill.lighter(118) : fill, QPen(edge, edgeWidth(card)), theme);
    paintPattern(painter, card, lit ? QColor(0xFF, 0xDD, 0x7A) : pattern, back, look.scenery.motif);
    if (back == CardLook::Back::QuestionMark) {
        painter.setPen(Qt::white);
        paintSide(painter, card, Side::ofText("?"), {});
    }
    painter.end();
    QPixmapCache::insert(key, pixmap);
    return pixmap;
}

/// The corner makes the two sides of a pair differ by more than their colour.
void paintFoldedCorner(QPainter& painter, const QRectF& card, const QColor& colour) {
    const qreal size = shorterEdge(card) * roundness * 2;
    QPainterPath corner({card.left() + size, card.top()});
    corner.arcTo({card.topLeft(), QSizeF(size, size)}, 90, 90);
    corner.lineTo(card.left(), card.top() + size);
    painter.fillPath(corner, colour);
}

/// It stays within the corner that text keeps free.
void paintBadge(QPainter& painter, const QRectF& card, const CardLook& look, const Theme& theme) {
    const qreal overhang = std::min(shorterEdge(card) * 0.03, 4.0);
    const qreal size = (cornerRoom(card.size()) + overhang) * (look.owner || look.golden ? 1 : 0.85);
    const QRectF badge(card.right() - size + overhang, card.top() - overhang, size, size);
    if (look.golden && !look.matched) {
        paintIcon(painter, badge, Icon::Hint, theme);
    } else if (look.golden) {
        paintStar(painter, badge, true, theme);
    } else if (look.owner) {
        look.owner->paint(painter, badge);
    } else if (look.side) {
        painter.setPen(QPen(Qt::white, size * 0.06));
        painter.setBrush(theme.matchedEdge);
        painter.drawEllipse(badge);
        paintTick(painter, badge, Qt::white);
    }
}

void paintHint(QPainter& painter, const QRectF& card, const CardLook& look, const Theme& theme) {
    const qreal side = shorterEdge(card);
    const qreal frame = std::max(4.0, side * 0.055);
    painter.strokePath(outline(card, -frame / 2), QPen(QColor(0xFF, 0xC2, 0x2E), frame));
    if (!look.side)
        paintIcon(painter, {card.center() - QPointF(side, side) * 0.3, QSizeF(side, side) * 0.6}, Icon::Hint,
                  theme);
}

void paintFront(QPainter& painter, const QRectF& card, const CardLook& look, const Theme& theme,
                const FaceStyle& style) {
    const QColor matchedEdge = look.owner ? look.owner->colour : theme.matchedEdge;
    if (look.matched)
        paintBlank(painter, card, theme.matchedFace, QPen(matchedEdge, edgeWidth(card) + 1), theme);
    else
        paintBlank(painter, card, look.isOtherSide ? theme.otherFace : theme.face,
                   QPen(theme.faceEdge, edgeWidth(card)), theme);
    painter.setPen(theme.ink);
    paintSide(painter, card, look.side.value_or(Side()), look.picture, style);
    if (look.isOtherSide)
        paintFoldedCorner(painter, card, look.matched ? matchedEdge : theme.otherBack);
}

void paintWall(QPainter& painter, const QRectF& cell, Qt::Edges edge, const Theme& theme) {
    const qreal thick = std::max(7.0, shorterEdge(cell) * 0.1);
    const auto inset = [&](Qt::Edge side, qreal length) { return edge.testFlag(side) ? length - thick : 0; };
    const QRectF wall =
        cell.adjusted(inset(Qt::RightEdge, cell.width()), inset(Qt::BottomEdge, cell.height()),
                      -inset(Qt::LeftEdge, cell.width()), -inset(Qt::TopEdge, cell.height()));
    painter.setPen(QPen(theme.window, 2));
    painter.setBrush(theme.text);
    painter.drawRoundedRect(wall, thick / 2, thick / 2);
}

void paintTouch(QPainter& painter, const QRectF& card, const CardLook& look, const Theme& theme,
                CardTouch touch) {
    if (touch.pressed && !look.matched)
        painter.fillPath(outline(card), QColor(0, 0, 0, 70));
    const qreal margin = card.left();
    const qreal width = std::clamp(margin * 0.75, 3.0, 7.0);
    if (look.highlighted) {
        const qreal frame = std::max(4.0, shorterEdge(card) * 0.06);
        painter.strokePath(outline(card, -frame / 2), QPen(theme.accent, frame));
        painter.strokePath(outline(card, -frame), QPen(theme.onAccent, frame / 4));
    }
    if (touch.focused)
        painter.strokePath(outline(card, margin - width / 2), QPen(theme.focus, width));
    if (touch.wall)
        paintWall(painter, card.adjusted(-margin, -margin, margin, margin), touch.wall, theme);
}

} // namespace

QRect cardRect(QSize cell) {
    const int margin = std::max(3, qRound(std::min(cell.width(), cell.height()) * 0.04));
    return QRect({}, cell).adjusted(margin, margin, -margin, -margin);
}

void paintCard(QPainter& painter, QSize cell, const CardLook& look, const Theme& theme, CardTouch touch,
               const FaceStyle& style) {
    const QRectF card = cardRect(cell);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    if (look.side)
        paintFront(painter, card, look, theme, style);
    else if (look.matched)
        painter.strokePath(outline(card, -edgeWidth(card)),
                           QPen(theme.outline, edgeWidth(card), Qt::DashLine));
    else
        painter.drawPixmap(
            0, 0, backPixmap(cell, painter.device()->devicePixelRatio(), theme, look, touch.hovered));
    paintTouch(painter, card, look, theme, touch);
    if (look.golden)
        paintHint(painter, card, look, theme);
    if (look.matched || (look.golden && look.side))
        paintBadge(painter, card, look, theme);
}

void paintEndlessBack(QPainter& painter, const QRectF& area, QSizeF card, qreal bleed) {
    constexpr int marksAcross = 6;
    const int marksDown = qRound(marksAcross * card.height() / card.width() / 2) * 2;
    const QSizeF step(card.width() / marksAcross, card.height() / marksDown);
    const QRectF covered = area.adjusted(-bleed, -bleed, bleed, bleed);
    painter.save();
    painter.setClipRect(covered);
    painter.fillRect(covered, lightTheme.backPattern); // dark enough that the face does not show through
    for (int row = -1; row * step.height() < area.height() + bleed; ++row) {
        for (int column = -1; column * step.width() < area.width() + bleed; ++column) {
            const QPointF centre =
                area.topLeft() + QPointF((column + 0.5) * step.width(), (row + 0.5) * step.height());
            painter.fillPath(
                shapeOf(Motif::Sparkle, centre, step.width() * ((row + column) % 2 == 0 ? 0.45 : 0.18)),
                Qt::white);
        }
    }
    painter.restore();
}

void paintTick(QPainter& painter, const QRectF& box, const QColor& colour) {
    const auto at = [&](qreal x, qreal y) {
        return box.topLeft() + QPointF(box.width() * x, box.height() * y);
    };
    const std::array points{at(0.27, 0.52), at(0.44, 0.68), at(0.73, 0.35)};
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, box.width() * 0.13, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points.data(), static_cast<int>(points.size()));
}

} // namespace memorygame
