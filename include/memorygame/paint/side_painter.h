#pragma once

#include "memorygame/decks/side.h"

#include <QImage>
#include <QList>

class QPainter;

namespace memorygame {

/// How all the faces of one board are drawn.
struct FaceStyle {
    /// Otherwise a photo fills its card.
    bool wholePictures = false;
    /// Whether a picture or an emoji has its name below it.
    bool pictureNames = false;
    /// From sharedTextSizes(). With none, each text is as large as it can be.
    QList<int> textSizes;

    bool operator==(const FaceStyle&) const = default;
};

/// What is written on a card: its text, or its name where it has nothing else that can be shown.
[[nodiscard]] QString shownText(const Side& side, const QImage& picture);

/// Whether it shows more than a letter, a short number or a picture.
[[nodiscard]] bool showsWords(const Side& side);

/// One or two sizes of text, such that each of these sides is whole on a card of this size, if it can be.
[[nodiscard]] QList<int> sharedTextSizes(const QList<Side>& sides, QSizeF card, const FaceStyle& style);

/// Paints a side on a card of this shape, with text in the painter's pen, and below any picture.
void paintSide(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture,
               const FaceStyle& style = {});

/// Whether the side's text is too long for a card of this size.
[[nodiscard]] bool isSideCut(QSizeF card, const Side& side, const QImage& picture, const FaceStyle& style);

} // namespace memorygame
