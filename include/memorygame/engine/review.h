#pragma once

#include "memorygame/engine/game.h"

namespace memorygame {

struct EarlierLook {
    Position position;
    /// The move that last showed the card, from 1, or 0 for the preview.
    int move;
};

struct FlipReview {
    /// How many moves this choice was expected to cost, compared with the best one. Never negative.
    double slip = 0;
    /// How many expected moves were saved by the symbol that the card turned out to have.
    double luck = 0;
    /// Set if the player had seen a partner of the move's first card and missed it. Any other slip turned a
    /// known card where a new card would have told more.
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

/// The flips must be legal. Empty if there is no par: for several players, or unpreviewed triples or quads.
[[nodiscard]] std::optional<Review> reviewGame(const Rules& rules, std::span<const Symbol> layout,
                                               std::span<const TimedFlip> flips);

/// Returns a solo game's slips or, if the game has no par, the moves that were spoiled by forgetting.
[[nodiscard]] double slipsOf(const Rules& rules, std::span<const Symbol> layout,
                             std::span<const TimedFlip> flips);

inline constexpr int mostStars = 3;

/// Returns 1 to mostStars. Luck and speed do not count.
[[nodiscard]] int starsFor(double slips, int groups);

} // namespace memorygame
