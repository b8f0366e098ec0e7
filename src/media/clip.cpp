#include "memorygame/media/clip.h"

#include <QDataStream>

#include <algorithm>
#include <cmath>
#include <vector>

namespace memorygame {
namespace {

/// A frame lasts 10 ms.
constexpr qsizetype frameSize = Clip::rate / 100;
/// A key or a mouse button is heard for fewer frames than any syllable.
constexpr qsizetype syllableFrames = 6;

std::vector<double> frameLevels(const QList<qint16>& samples) {
    std::vector<double> levels(samples.size() / frameSize);
    for (qsizetype index = 0; index < std::ssize(levels) * frameSize; ++index)
        levels[index / frameSize] += std::pow(samples[index] / Clip::fullScale, 2) / frameSize;
    std::ranges::transform(levels, levels.begin(), [](double power) { return std::sqrt(power); });
    return levels;
}

/// For each frame, the level that is kept up for a syllable from there on.
std::vector<double> sustainedLevels(const std::vector<double>& levels) {
    std::vector<double> sustained;
    for (auto frame = levels.begin(); levels.end() - frame >= syllableFrames; ++frame)
        sustained.push_back(*std::min_element(frame, frame + syllableFrames));
    return sustained;
}

} // namespace

double Clip::peak() const {
    int most = 0;
    for (const qint16 sample : samples)
        most = std::max(most, std::abs(sample));
    return std::min(1.0, most / fullScale);
}

Clip Clip::trimmed() const {
    constexpr double quietestVoice = 0.004;
    constexpr qsizetype margin = 15; // frames, for a soft consonant at either end
    const std::vector<double> levels = sustainedLevels(frameLevels(samples));
    if (levels.empty() || std::ranges::max(levels) < quietestVoice)
        return {};
    const auto [room, voice] = std::ranges::minmax(levels);
    const auto isVoice = [least = std::clamp(room * 3, voice / 16, voice / 2)](double level) {
        return level >= least;
    };
    const qsizetype first = std::ranges::find_if(levels, isVoice) - levels.begin();
    const qsizetype end = levels.rend() - std::find_if(levels.rbegin(), levels.rend(), isVoice);
    const qsizetype from = std::max<qsizetype>(0, first - margin) * frameSize;
    Clip kept{samples.mid(from, (end + syllableFrames + margin) * frameSize - from)};

    const double gain = std::min(0.8 / kept.peak(), 10.0);
    const qsizetype count = kept.samples.size();
    for (qsizetype index = 0; index < count; ++index) {
        const double fade = static_cast<double>(std::min({index, count - 1 - index, frameSize})) / frameSize;
        kept.samples[index] = static_cast<qint16>(kept.samples[index] * gain * fade);
    }
    return kept;
}

QByteArray Clip::toWav() const {
    const auto bytes = static_cast<quint32>(samples.size() * 2);
    QByteArray file;
    QDataStream out(&file, QDataStream::WriteOnly);
    out.setByteOrder(QDataStream::LittleEndian);
    out.writeRawData("RIFF", 4);
    out << bytes + 36;
    out.writeRawData("WAVEfmt ", 8);
    // The size of this part, PCM, one channel, samples and bytes a second, and bytes and bits a sample.
    out << quint32{16} << quint16{1} << quint16{1} << quint32{rate} << quint32{rate * 2} << quint16{2}
        << quint16{16};
    out.writeRawData("data", 4);
    out << bytes;
    for (const qint16 sample : samples)
        out << sample;
    return file;
}

QByteArray Clip::toStereo(double gain, double balance) const {
    const double left = gain * std::min(1.0, 1 - balance);
    const double right = gain * std::min(1.0, 1 + balance);
    std::vector<qint16> both;
    both.reserve(samples.size() * 2);
    for (const qint16 sample : samples)
        both.insert(both.end(), {static_cast<qint16>(sample * left), static_cast<qint16>(sample * right)});
    return {reinterpret_cast<const char*>(both.data()), std::ssize(both) * 2};
}

} // namespace memorygame
