#pragma once

#include <QFont>
#include <QTextLayout>

class QPainter;

namespace memorygame {

/// Where the game brings its own, so that an emoji looks the same in a list as on its card.
void useEmojiFontInLabels();

/// Where a text has emoji, each with the format that draws it as one coloured glyph. A text font would
/// supply some in black and white, and split those that are sequences.
[[nodiscard]] QList<QTextLayout::FormatRange> emojiFormats(const QString& text);

/// Whether the text is one emoji and nothing else.
[[nodiscard]] bool isOneEmoji(const QString& text);

/// It tries, because a font may have an emoji in a kind of picture that the system cannot draw.
[[nodiscard]] bool fontDraws(const QString& family, const QString& emoji);

/// Whether any of the colour fonts does.
[[nodiscard]] bool canDrawEmoji(const QString& emoji);

/// The text itself, unless it is an emoji that cannot be drawn. Then its code, which tells it from others.
[[nodiscard]] QString visibleText(const QString& text);

void paintEmoji(QPainter& painter, QPointF centre, qreal size, const QString& emoji);

} // namespace memorygame
