#pragma once

#include "memorygame/engine/rules.h"

namespace memorygame {

/// Which counters, buttons and results a game has, in the window and in speech.
struct Furniture {
    bool together = false;
    bool lesson = false;
    bool moves = false;
    bool score = false;
    /// The count of matches, the New game button and the line that says how a move went.
    bool progress = false;
    /// Each player's count, and a result at the end.
    bool verdict = false;
    bool playAgain = false;
    /// Whether the end of a game may be celebrated.
    bool festive = false;

    /// A locked game is as bare as one that is just played, and as festive as it would have been.
    [[nodiscard]] static Furniture of(const Mode& mode, bool together, bool justPlay, bool locked) {
        const bool bare = justPlay || locked;
        const Panel panel = bare ? Panel::BoardAlone : mode.panel;
        return {.together = together,
                .lesson = mode.lesson,
                .moves = panel == Panel::Moves && !together && !mode.lesson,
                .score = panel == Panel::Score && !together,
                .progress = panel != Panel::BoardAlone,
                .verdict = panel != Panel::BoardAlone || (together && !bare),
                .playAgain = bare || together || panel != Panel::BoardAlone,
                .festive = !justPlay && mode.panel != Panel::BoardAlone};
    }
};

} // namespace memorygame
