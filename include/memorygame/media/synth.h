#pragma once

#include "memorygame/media/clip.h"

#include <vector>

namespace memorygame {

/// Builds a sound from tones and bands of noise. Times are in seconds, and pitches in hertz.
class Synth {
public:
    /// A multiple of the pitch, how loud it is, and how much sooner than the tone it dies away.
    struct Partial {
        double ratio = 1;
        double level = 1;
        double decay = 0;
    };

    /// A swing to and fro: how many a second, and how far, as a share.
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
        /// The level falls to 1/e in the reciprocal of this.
        double decay = 0;
        double release = 0.02;
        Wobble vibrato;
        Wobble tremolo;
    };

    using Timbre = std::vector<Partial>;

    [[nodiscard]] static Timbre pure() { return {{}}; }
    /// A wooden bar under a soft mallet.
    [[nodiscard]] static Timbre wood() { return {{}, {4, 0.16, 40}}; }
    /// Every harmonic up to `count`, as of a reed.
    [[nodiscard]] static Timbre buzz(int count);

    void tone(const Note& note, const Timbre& timbre = pure());
    /// Around the note's pitch. The higher the `sharpness`, the more it is like a tone.
    void noise(const Note& note, double sharpness);

    /// Scaled so that its loudest tenth of a second has this mean level, or less if it would clip.
    [[nodiscard]] Clip clip(double loudness) const;

private:
    template <typename Source>
    void add(const Note& note, Source source);

    std::vector<double> m_mix;
};

} // namespace memorygame
