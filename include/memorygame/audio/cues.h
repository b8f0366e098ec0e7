#pragma once

#include "memorygame/media/synth.h"

namespace memorygame {

/// The game's own short sounds. None of them depends on what a card shows.
struct Cue {
    /// A Step is the focus coming to a card.
    enum class Kind { Flip, Step, Edge, Match, Miss, Turn, Win };

    Kind kind = Kind::Flip;
    /// Steps up a pentatonic scale, on which any two notes go well together.
    int height = 0;
    /// From -1, the left, to 1.
    double balance = 0;

    /// The top row is the highest, and the columns run from left to right.
    [[nodiscard]] Cue placedAt(int row, int rows, int column, int columns) const;
    [[nodiscard]] std::vector<Synth::Note> notes() const;
    [[nodiscard]] Clip clip() const;

    bool operator==(const Cue&) const = default;
};

} // namespace memorygame
