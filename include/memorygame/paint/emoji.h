#pragma once

#include <QFont>
#include <QTextLayout>

class QPainter;

namespace memorygame {

/// Where a text has emoji, each with the format that draws it as one coloured glyph. A text font would
/// supply some in black and white, and split those that are sequences.
[[nodiscard]] QList<QTextLayout::FormatRange> emojiFormats(const QString& text);

/// Whether the text is one emoji and nothing else.
[[nodiscard]] bool isOneEmoji(const QString& text);

[[nodiscard]] bool hasFontForEmoji(const QString& emoji);

void paintEmoji(QPainter& painter, QPointF centre, qreal size, const QString& emoji);

} // namespace memorygame
