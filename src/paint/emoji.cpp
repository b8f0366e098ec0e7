#include "memorygame/paint/emoji.h"

#include "memorygame/paint/sharpness.h"

#include <QFontMetrics>
#include <QPainter>
#include <QPixmapCache>
#include <QRegularExpression>

namespace memorygame {
namespace {

QFont emojiFont() {
    QFont font(QStringList{"Noto Color Emoji", "Apple Color Emoji", "Segoe UI Emoji"});
    // Or Qt would take a sequence's variation selector from another font, and so split it.
    font.setStyleStrategy(QFont::NoFontMerging);
    return font;
}

} // namespace

QList<QTextLayout::FormatRange> emojiFormats(const QString& text) {
    QList<QTextLayout::FormatRange> formats;
    if (std::ranges::all_of(text, [](QChar unit) { return unit.unicode() < 0x2000; }))
        return formats;
    static const QRegularExpression emoji(
        R"((?=\p{Emoji_Presentation}|.[\x{FE0F}\x{20E3}\p{Emoji_Modifier}])\X)");
    QTextCharFormat format;
    format.setFontFamilies(emojiFont().families());
    format.setFontStyleStrategy(emojiFont().styleStrategy());
    for (const QRegularExpressionMatch& match : emoji.globalMatch(text))
        formats.append(
            {static_cast<int>(match.capturedStart()), static_cast<int>(match.capturedLength()), format});
    return formats;
}

bool isOneEmoji(const QString& text) {
    const QList<QTextLayout::FormatRange> formats = emojiFormats(text);
    return formats.size() == 1 && formats.first().length == text.size();
}

bool hasFontForEmoji(const QString& emoji) {
    return QFontMetrics(emojiFont()).inFontUcs4(emoji.toUcs4().value(0));
}

/// Qt keeps no glyph this large, and would decode an emoji several times over at every painting.
void paintEmoji(QPainter& painter, QPointF centre, qreal size, const QString& emoji) {
    const qreal ratio = sharpnessOf(painter);
    const int pixels = std::max(1, qRound(size));
    const QString key = QString("emoji %1 %2 %3").arg(pixels).arg(ratio).arg(emoji);
    const QSizeF box = QSizeF(pixels, pixels) * 1.4;
    QPixmap pixmap;
    if (!QPixmapCache::find(key, &pixmap)) {
        pixmap = QPixmap((box * ratio).toSize());
        pixmap.setDevicePixelRatio(ratio);
        pixmap.fill(Qt::transparent);
        QFont font = emojiFont();
        font.setPixelSize(pixels);
        QPainter drawing(&pixmap);
        drawing.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
        drawing.setPen(painter.pen());
        drawing.setFont(font);
        drawing.drawText(QRectF({}, box), Qt::AlignCenter, emoji);
        drawing.end();
        QPixmapCache::insert(key, pixmap);
    }
    drawCentred(painter, centre, pixmap);
}

} // namespace memorygame
