#include "memorygame/audio/cues.h"

#include <array>
#include <cmath>

namespace memorygame {
namespace {

/// Degree 0 is the C above middle C.
double pentatonic(int degree) {
    constexpr std::array semitones{0, 2, 4, 7, 9};
    const int octave = static_cast<int>(std::floor(degree / 5.0));
    return 523.25 * std::exp2(octave + semitones.at(degree - octave * 5) / 12.0);
}

/// Notes on wooden bars, `gap` apart, each of which rings for `length`.
struct Tune {
    std::vector<int> degrees;
    double gap = 0;
    double length = 0;
    double loudness = 0;
};

/// What is heard most often is shortest and softest. A miss falls gently, and is no buzzer.
Tune tuneOf(Cue::Kind kind) {
    using enum Cue::Kind;
    switch (kind) {
    case Flip:
        return {{0}, 0, 0.09, 0.05};
    case Step:
        return {{0}, 0, 0.05, 0.025};
    case Edge:
        return {{-7}, 0, 0.09, 0.07};
    case Match:
        return {{3, 5}, 0.09, 0.3, 0.09};
    case Miss:
        return {{-2, -3}, 0.11, 0.18, 0.05};
    case Turn:
        return {{2, 2}, 0.1, 0.14, 0.06};
    case Win:
        return {{0, 2, 3, 5, 3, 5, 7}, 0.1, 0.55, 0.11};
    }
    return {};
}

} // namespace

Cue Cue::placedAt(int row, int rows, int column, int columns) const {
    constexpr double widest = 0.9; // so that one ear alone still hears every column
    return {kind, rows / 2 - row, columns > 1 ? widest * (2.0 * column / (columns - 1) - 1) : 0};
}

std::vector<Synth::Note> Cue::notes() const {
    const Tune tune = tuneOf(kind);
    std::vector<Synth::Note> notes;
    double start = 0;
    for (const int degree : tune.degrees) {
        notes.push_back({.start = start,
                         .length = tune.length,
                         .pitch = pentatonic(degree + height),
                         .decay = 4 / tune.length});
        start += tune.gap;
    }
    return notes;
}

Clip Cue::clip() const {
    Synth synth;
    for (const Synth::Note& note : notes())
        synth.tone(note, Synth::wood());
    return synth.clip(tuneOf(kind).loudness);
}

} // namespace memorygame
