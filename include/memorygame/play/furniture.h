#pragma once

#include "memorygame/engine/rules.h"

namespace memorygame {

/// Which counters, buttons and results a game has, in the window and in speech.
struct Furniture {
    bool together = false;
    bool moves = false;
    bool score = false;
    /// The count of matches, the New game button and the line that says how a move went.
    bool progress = false;
    /// Each player's count, and a result at the end.
    bool verdict = false;
    bool playAgain = false;

    [[nodiscard]] static Furniture of(const Mode& mode, bool together, bool justPlay) {
        const Panel panel = justPlay ? Panel::BoardAlone : mode.panel;
        return {.together = together,
                .moves = panel == Panel::Moves && !together,
                .score = panel == Panel::Score && !together,
                .progress = panel != Panel::BoardAlone,
                .verdict = panel != Panel::BoardAlone || (together && !justPlay),
                .playAgain = justPlay || together || panel == Panel::Score};
    }
};

} // namespace memorygame
