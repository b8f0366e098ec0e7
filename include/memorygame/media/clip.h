#pragma once

#include <QList>

#include <chrono>

namespace memorygame {

/// A sound in memory, with one channel.
struct Clip {
    static constexpr int rate = 48'000;
    static constexpr double fullScale = 32'767;
    /// Of a card's sound.
    static constexpr std::chrono::seconds longest{30};
    static constexpr qsizetype mostSamples = rate * longest.count();
    /// An encoder pads a sound by less than this, so that one of exactly the limit comes out longer.
    static constexpr qsizetype padding = rate / 4;

    QList<qint16> samples;

    [[nodiscard]] bool isEmpty() const { return samples.isEmpty(); }
    [[nodiscard]] bool isTooLong() const { return samples.size() > mostSamples + padding; }
    [[nodiscard]] double seconds() const { return static_cast<double>(samples.size()) / rate; }

    /// From 0 to 1.
    [[nodiscard]] double peak() const;
    /// As a recording should be kept: without the silence and the clicks around it, and at a useful level.
    /// Empty if nothing was said.
    [[nodiscard]] Clip trimmed() const;
    [[nodiscard]] QByteArray toWav() const;
    /// Left and right samples in turn. `balance` runs from -1, the left, to 1.
    [[nodiscard]] QByteArray toStereo(double gain, double balance) const;
};

} // namespace memorygame
