#pragma once

#include "memorygame/decks/side.h"

#include <QImage>
#include <QList>

class QPainter;

namespace memorygame {

/// How all the faces of one board are drawn.
struct FaceStyle {
    /// Whether to show all of a photo, rather than cut it to fill the card.
    bool wholePictures = false;
    /// Whether a picture or an emoji has its name below it.
    bool pictureNames = false;
    /// The result of sharedTextSizes(). If it is empty, each text is as large as it can be.
    QList<int> textSizes;

    bool operator==(const FaceStyle&) const = default;
};

/// What is written on a card: its text, or its name where it has nothing else that can be shown.
[[nodiscard]] QString shownText(const Side& side, const QImage& picture);

/// Whether the side shows more than a letter, a short number or a picture.
[[nodiscard]] bool showsWords(const Side& side);

/// Picks one or two text sizes at which all these sides fit on the card, as far as possible.
[[nodiscard]] QList<int> sharedTextSizes(const QList<Side>& sides, QSizeF card, const FaceStyle& style);

/// Paints a side within `card`. Text uses the painter's pen, and goes below any picture.
void paintSide(QPainter& painter, const QRectF& card, const Side& side, const QImage& picture,
               const FaceStyle& style = {});

/// Whether the side's text is too long for a card of this size.
[[nodiscard]] bool isSideCut(QSizeF card, const Side& side, const QImage& picture, const FaceStyle& style);

} // namespace memorygame
