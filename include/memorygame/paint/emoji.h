#pragma once

#include <QFont>
#include <QTextLayout>

class QPainter;

namespace memorygame {

/// On Windows, labels get the bundled emoji font, so that an emoji looks the same as on its card.
void useEmojiFontInLabels();

/// Returns a format for each emoji that draws it as one coloured glyph. A text font would draw some in black
/// and white, and split sequences.
[[nodiscard]] QList<QTextLayout::FormatRange> emojiFormats(const QString& text);

/// Whether the text is one emoji and nothing else.
[[nodiscard]] bool isOneEmoji(const QString& text);

/// Draws the emoji to find out, because a font may hold it in a format that the system cannot draw.
[[nodiscard]] bool fontDraws(const QString& family, const QString& emoji);

/// Whether any installed colour font draws the emoji.
[[nodiscard]] bool canDrawEmoji(const QString& emoji);

/// Returns the text, or the code points of an emoji that cannot be drawn, so that cards still differ.
[[nodiscard]] QString visibleText(const QString& text);

void paintEmoji(QPainter& painter, QPointF centre, qreal size, const QString& emoji);

} // namespace memorygame
