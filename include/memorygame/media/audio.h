#pragma once

#include "memorygame/media/clip.h"

#include <QtPlugin>

#include <functional>

namespace memorygame {

/// What the `audio` plugin offers. It may be called from any thread that has an event loop, and calls back
/// on that thread.
class Audio {
public:
    virtual ~Audio() = default;

    /// Blocks, and needs no event loop. It stops as soon as the clip isTooLong(). Empty if the
    /// file is damaged, or there is no codec for it.
    [[nodiscard]] virtual Clip decode(const QString& path) = 0;

    [[nodiscard]] virtual bool hasSpeakers() const = 0;
    /// Plays what Clip::toStereo() gives, beside anything else that is playing. The object deletes itself
    /// after `ended`, and deleting it sooner stops the sound. Null if there is no device.
    [[nodiscard]] virtual QObject* play(const QByteArray& stereo, std::function<void()> ended) = 0;
    [[nodiscard]] virtual bool hasMicrophone() const = 0;
    /// The microphone is open until the object is deleted. Null if it cannot be opened.
    [[nodiscard]] virtual QObject* record(std::function<void(const Clip&)> heard) = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::Audio, "games.memory_game.Audio/1")
