#pragma once

#include <QList>

#include <chrono>

namespace memorygame {

/// A sound in memory, with one channel.
struct Clip {
    static constexpr int rate = 48'000;
    static constexpr double fullScale = 32'767;
    /// The limit on a card's sound.
    static constexpr std::chrono::seconds longest{30};
    static constexpr qsizetype mostSamples = rate * longest.count();
    /// Encoders add up to this many samples, which must not make a sound of exactly the limit too long.
    static constexpr qsizetype padding = rate / 4;

    QList<qint16> samples;

    [[nodiscard]] bool isEmpty() const { return samples.isEmpty(); }
    [[nodiscard]] bool isTooLong() const { return samples.size() > mostSamples + padding; }
    [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate; }

    /// The level of the loudest sample, from 0 to 1.
    [[nodiscard]] double peak() const;
    /// Cuts the silence and clicks around a recording, and evens its level. Empty if nothing was said.
    [[nodiscard]] Clip trimmed() const;
    [[nodiscard]] QByteArray toWav() const;
    /// Interleaves left and right samples. `balance` runs from -1 (left) to 1 (right).
    [[nodiscard]] QByteArray toStereo(double gain, double balance) const;
};

} // namespace memorygame
