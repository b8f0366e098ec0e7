#pragma once

#include "memorygame/session/game_kind.h"

namespace memorygame {

/// Which counters, buttons and results a game has, in the window and in speech.
struct VisibleControls {
    bool together = false;
    bool rounds = false;
    bool moves = false;
    bool score = false;
    /// The count of matches, the New game button and the line that says how a move went.
    bool progress = false;
    /// Each player's count, and a result at the end.
    bool verdict = false;
    bool playAgain = false;
    /// Whether the end of a game may be celebrated.
    bool festive = false;

    /// The lock hides the same controls as Just play, but keeps the celebration.
    [[nodiscard]] static VisibleControls of(Panel usual, bool together, bool justPlay, bool locked) {
        const bool bare = justPlay || locked;
        const Panel panel = bare ? Panel::BoardAlone : usual;
        return {.together = together,
                .rounds = usual == Panel::Rounds,
                .moves = panel == Panel::Moves && !together,
                .score = panel == Panel::Score && !together,
                .progress = panel != Panel::BoardAlone,
                .verdict = panel != Panel::BoardAlone || (together && !bare),
                .playAgain = bare || together || panel != Panel::BoardAlone,
                .festive = !justPlay && usual != Panel::BoardAlone};
    }
};

} // namespace memorygame
