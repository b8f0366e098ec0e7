#pragma once

#include "memorygame/decks/side.h"

#include <QImage>

class QPainter;

namespace memorygame {

/// What is written on a card: its text, or its name where it has nothing else that can be shown.
[[nodiscard]] QString shownText(const Side& side, const QImage& picture);

/// Paints a side on a card of this shape, with text in the painter's pen, and below any picture.
void paintSide(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture);

/// Whether the side's text is too long for a card of this size.
[[nodiscard]] bool isSideCut(QSizeF card, const Side& side, const QImage& picture);

} // namespace memorygame
