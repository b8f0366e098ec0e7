#include "memorygame/paint/side_painter.h"

#include "memorygame/paint/fitted_text.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPixmapCache>

namespace memorygame {
namespace {

/// Named outright, because a text font would supply some emoji in black and white.
QFont emojiFont() {
    return QFont(QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
}

QFont textFont(Side::Style style) {
    QFont font;
    if (style == Side::Style::Letter) {
        // Serifs tell I from l.
        font.setFamilies({"DejaVu Serif", "Georgia", "Noto Serif", "Times New Roman"});
        font.setStyleHint(QFont::Serif);
    }
    return font;
}

bool showsEmoji(const Side& side) {
    return side.style == Side::Style::Emoji &&
           QFontMetrics(emojiFont()).inFontUcs4(side.text.toUcs4().value(0));
}

qreal shorterSide(QSizeF size) {
    return std::min(size.width(), size.height());
}

QRectF inset(const QRectF& card, qreal share) {
    const qreal margin = shorterSide(card.size()) * share;
    return card.adjusted(margin, margin, -margin, -margin);
}

/// All of the card, or the strip below a picture.
QRectF textBox(const QRectF& card, const QImage& picture) {
    const QRectF box = inset(card, 0.06);
    return picture.isNull() ? box : box.adjusted(0, box.height() * 0.72, 0, 0);
}

FittedText fit(const QRectF& card, const Side& side, const QImage& picture) {
    // A number or a letter fills the card. Words stay smaller, so that short and long ones look related.
    const QString text = shownText(side, picture);
    const qreal share = text.size() <= 2 ? 0.62 : 0.26;
    return {text, textFont(side.style), textBox(card, picture).size(),
            qRound(shorterSide(card.size()) * share)};
}

void paintPicture(QPainter& painter, const QRectF& box, const QImage& picture) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels =
        picture.size().scaled((box.size() * ratio).toSize(), Qt::KeepAspectRatio).expandedTo({1, 1});
    const QImage scaled = picture.scaled(pixels, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // On whole device pixels, so that it is not resampled again.
    const QPoint corner = (box.center() * ratio - QPointF(pixels.width(), pixels.height()) / 2).toPoint();
    const qreal radius = shorterSide(box.size()) * ratio * 0.07;
    painter.save();
    painter.scale(1 / ratio, 1 / ratio);
    painter.translate(corner);
    painter.setBrushOrigin(0, 0);
    painter.setPen(Qt::NoPen);
    painter.setBrush(scaled);
    painter.drawRoundedRect(scaled.rect(), radius, radius);
    painter.restore();
}

/// Qt keeps no glyph this large, and would decode an emoji several times over at every painting.
void paintEmoji(QPainter& painter, const QRectF& card, const QString& emoji) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const int size = std::max(1, qRound(shorterSide(card.size()) * 0.66));
    const QString key = QString("emoji %1 %2 %3").arg(size).arg(ratio).arg(emoji);
    const QSizeF box = QSizeF(size, size) * 1.4;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap((box * ratio).toSize());
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QFont font = emojiFont();
        font.setPixelSize(size);
        QPainter drawing(&pixmap);
        drawing.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        drawing.setPen(painter.pen());
        drawing.setFont(font);
        drawing.drawText(QRectF({}, box), Qt::AlignCenter, emoji);
        drawing.end();
        QPixmapCache::insert(key, pixmap);
    }
    const QPoint corner = ((card.center() - QPointF(box.width(), box.height()) / 2) * ratio).toPoint();
    painter.drawPixmap(QPointF(corner) / ratio, pixmap);
}

} // namespace

QString shownText(const Side& side, const QImage& picture) {
    if (side.text.isEmpty())
        return picture.isNull() ? side.name : QString();
    return side.style != Side::Style::Emoji || showsEmoji(side) ? side.text : side.name;
}

void paintSide(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture) {
    if (!picture.isNull()) {
        QRectF box = inset(card, 0.04);
        if (!side.text.isEmpty())
            box.setBottom(textBox(card, picture).top());
        paintPicture(painter, box, picture);
    }
    if (showsEmoji(side)) {
        paintEmoji(painter, card, side.text);
    } else if (!shownText(side, picture).isEmpty()) {
        fit(card, side, picture).paint(painter, textBox(card, picture));
    }
}

bool isSideCut(QSizeF card, const Side& side, const QImage& picture) {
    return !showsEmoji(side) && !shownText(side, picture).isEmpty() && fit({{}, card}, side, picture).isCut();
}

} // namespace memorygame
