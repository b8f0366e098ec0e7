#pragma once

#include "memorygame/decks/face.h"
#include "memorygame/ui/look/player_mark.h"

#include <QImage>

#include <optional>

namespace memorygame {

struct Theme;

/// All that a card shows. A face-down card has no face here, and so nothing to give away.
struct CardLook {
    std::optional<Face> face;
    QImage picture;
    /// A matched card without a face is an empty place.
    bool matched = false;
    std::optional<PlayerMark> owner;
    /// A question mark on the back.
    bool markedBack = false;
    /// Pointed out by the review.
    bool highlighted = false;

    bool operator==(const CardLook& other) const {
        return face == other.face && matched == other.matched && owner == other.owner &&
               markedBack == other.markedBack && highlighted == other.highlighted &&
               picture.cacheKey() == other.picture.cacheKey();
    }
};

struct CardTouch {
    bool hovered = false;
    bool pressed = false;
    bool focused = false;
};

/// The card within its cell, which leaves room for the focus ring.
[[nodiscard]] QRect cardRect(QSize cell);

void paintCard(QPainter& painter, QSize cell, const CardLook& look, const Theme& theme, CardTouch touch = {});

} // namespace memorygame
