#pragma once

#include "memorygame/media/clip.h"

#include <vector>

namespace memorygame {

/// Builds a sound from tones and bands of noise. Times are in seconds, and pitches in hertz.
class Synth {
public:
    /// An overtone: its multiple of the pitch, its level, and how much faster than the note it fades.
    struct Partial {
        double ratio = 1;
        double level = 1;
        double decay = 0;
    };

    /// A periodic variation: swings per second, and their depth as a fraction.
    struct Wobble {
        double rate = 0;
        double depth = 0;
    };

    struct Note {
        double start = 0;
        double length = 0;
        double pitch = 0;
        /// By how much the pitch is multiplied from start to end.
        double glide = 1;
        double level = 1;
        double attack = 0.005;
        /// The level is multiplied by exp(-decay * time).
        double decay = 0;
        double release = 0.02;
        Wobble vibrato;
        Wobble tremolo;
    };

    using Timbre = std::vector<Partial>;

    [[nodiscard]] static Timbre pure() { return {{}}; }
    /// Sounds like a wooden bar under a soft mallet.
    [[nodiscard]] static Timbre wood() { return {{}, {4, 0.16, 40}}; }
    /// Has every harmonic up to `count`, like a reed.
    [[nodiscard]] static Timbre buzz(int count);

    void tone(const Note& note, const Timbre& timbre = pure());
    /// Adds noise around the note's pitch. A higher `sharpness` sounds more like a tone.
    void noise(const Note& note, double sharpness);

    /// Scales the mix so that its loudest tenth of a second has this mean level, or less if it would clip.
    [[nodiscard]] Clip clip(double loudness) const;

private:
    template <typename Source>
    void add(const Note& note, Source source);

    std::vector<double> m_mix;
};

} // namespace memorygame
