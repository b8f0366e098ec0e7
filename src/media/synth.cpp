#include "memorygame/media/synth.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>
#include <numbers>

namespace memorygame {
namespace {

constexpr double fullTurn = 2 * std::numbers::pi;

double swing(Synth::Wobble wobble, double time) {
    return 1 + wobble.depth * std::sin(fullTurn * wobble.rate * time);
}

/// The level starts and ends at zero, so that no note clicks.
double envelope(const Synth::Note& note, double time) {
    return note.level * std::min({1.0, time / note.attack, (note.length - time) / note.release}) *
           std::exp(-note.decay * time) * swing(note.tremolo, time);
}

} // namespace

Synth::Timbre Synth::buzz(int count) {
    Timbre timbre;
    for (int harmonic = 1; harmonic <= count; ++harmonic)
        timbre.push_back({1.0 * harmonic, 1.0 / harmonic});
    return timbre;
}

/// `source` is given the time, and the angle through which the note's pitch turns in one sample.
template <typename Source>
void Synth::add(const Note& note, Source source) {
    const auto first = static_cast<std::size_t>(note.start * Clip::rate);
    const auto count = static_cast<std::size_t>(note.length * Clip::rate);
    m_mix.resize(std::max(m_mix.size(), first + count));
    for (std::size_t index = 0; index < count; ++index) {
        const double time = static_cast<double>(index) / Clip::rate;
        const double pitch =
            note.pitch * std::pow(note.glide, time / note.length) * swing(note.vibrato, time);
        m_mix[first + index] += envelope(note, time) * source(time, fullTurn * pitch / Clip::rate);
    }
}

void Synth::tone(const Note& note, const Timbre& timbre) {
    add(note, [&timbre, phase = 0.0](double time, double step) mutable {
        phase += step;
        double sum = 0;
        for (const Partial& partial : timbre)
            sum += partial.level * std::exp(-partial.decay * time) * std::sin(phase * partial.ratio);
        return sum;
    });
}

void Synth::noise(const Note& note, double sharpness) {
    // A state-variable filter on seeded noise, so that a sound is the same every time.
    add(note, [sharpness, random = QRandomGenerator(1), low = 0.0, band = 0.0](double, double step) mutable {
        low += step * band;
        band += step * (random.bounded(2.0) - 1 - low - band / sharpness);
        return band;
    });
}

Clip Synth::clip(double loudness) const {
    constexpr std::size_t window = Clip::rate / 10;
    double power = 0;
    double mostPower = 0;
    double peak = 0;
    for (std::size_t index = 0; index < m_mix.size(); ++index) {
        power += std::pow(m_mix[index], 2) - (index < window ? 0 : std::pow(m_mix[index - window], 2));
        mostPower = std::max(mostPower, power);
        peak = std::max(peak, std::abs(m_mix[index]));
    }
    const double gain = std::min(loudness / std::sqrt(mostPower / window), 0.9 / peak) * Clip::fullScale;
    Clip clip;
    clip.samples.reserve(std::ssize(m_mix));
    for (const double sample : m_mix)
        clip.samples.append(static_cast<qint16>(sample * gain));
    return clip;
}

} // namespace memorygame
