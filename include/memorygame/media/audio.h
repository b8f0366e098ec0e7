#pragma once

#include "memorygame/media/clip.h"

#include <QtPlugin>

#include <functional>

namespace memorygame {

/// What the `audio` plugin offers. Call it from any thread with an event loop; it calls back on that thread.
class Audio {
public:
    virtual ~Audio() = default;

    /// Blocks, needs no event loop, and stops once the clip isTooLong(). Empty if decoding fails.
    [[nodiscard]] virtual Clip decode(const QString& path) = 0;

    [[nodiscard]] virtual bool hasSpeakers() const = 0;
    /// Plays the result of Clip::toStereo() over any other sound. The returned object deletes itself after
    /// `ended`, and deleting it sooner stops the sound. Null if there is no device.
    [[nodiscard]] virtual QObject* play(const QByteArray& stereo, std::function<void()> ended) = 0;
    [[nodiscard]] virtual bool hasMicrophone() const = 0;
    /// The microphone stays open until the returned object is deleted. Null if it cannot be opened.
    [[nodiscard]] virtual QObject* record(std::function<void(const Clip&)> heard) = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::Audio, "games.memory_game.Audio/1")
