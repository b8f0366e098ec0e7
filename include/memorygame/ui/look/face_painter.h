#pragma once

#include "memorygame/decks/face.h"

#include <QImage>

class QPainter;

namespace memorygame {

/// What a face is written as: its text or emoji, or its name where there is no emoji font or no picture.
[[nodiscard]] QString shownText(const Face& face, const QImage& picture);

/// Paints a face on a card of this shape, with text in the painter's pen.
void paintFace(QPainter& painter, const QRectF& card, const Face& face, const QImage& picture);

/// Whether the face's text is too long for a card of this size.
[[nodiscard]] bool isFaceCut(QSizeF card, const Face& face, const QImage& picture);

} // namespace memorygame
