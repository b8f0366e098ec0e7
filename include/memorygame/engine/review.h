#pragma once

#include "memorygame/engine/game.h"

namespace memorygame {

/// An earlier look at a card.
struct EarlierLook {
    Position position;
    /// The move that last showed it, from 1. Zero for the preview.
    int move;
};

struct FlipReview {
    /// How many moves this choice was expected to cost, compared with the best one. Never negative.
    double slip = 0;
    /// How many expected moves the card saved by being what it was.
    double luck = 0;
    /// For a slip that passed over a partner of the move's first card. Any other slip turned a known
    /// card where a new one would have told more.
    std::optional<EarlierLook> missedPartner;
};

/// A solo game's moves, split so that moves = par + slips - luck once it is finished.
struct Review {
    double par = 0;
    double slips = 0;
    double luck = 0;
    /// One for each flip of the game.
    std::vector<FlipReview> flips;
};

/// Reviews legal flips. Empty where there is no par: for several players, and for triples and quads
/// that were not all shown.
[[nodiscard]] std::optional<Review> reviewGame(const Rules& rules, std::span<const Symbol> layout,
                                               std::span<const TimedFlip> flips);

/// A solo game's slips. Where it has no par, the moves that were spoiled by forgetting.
[[nodiscard]] double slipsOf(const Rules& rules, std::span<const Symbol> layout,
                             std::span<const TimedFlip> flips);

inline constexpr int mostStars = 3;

/// From 1 to mostStars. Neither luck nor speed has a part in it.
[[nodiscard]] int starsFor(double slips, int groups);

} // namespace memorygame
