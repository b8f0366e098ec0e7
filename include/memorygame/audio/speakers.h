#pragma once

#include "memorygame/audio/clip_cache.h"
#include "memorygame/audio/sound.h"
#include "memorygame/platform/worker.h"

#include <QPointer>

#include <atomic>

namespace memorygame {

class Voice;

/// Makes sounds heard. The devices and the voice each live on a thread of their own, from their first use on,
/// so that no call here waits for them.
class Speakers : public QObject {
    Q_OBJECT

public:
    explicit Speakers(DeckLibrary library, QObject* parent = nullptr);
    ~Speakers() override;

    /// From 0 to 1, for what is played from now on.
    void setVolume(double volume) { m_volume = volume; }

    /// Takes the place of what was played before, though a cue is left to ring out. Unless another takes its
    /// place in turn, ended() follows, even if it fails.
    void play(const Sound& sound);
    void play(const Clip& clip);
    /// Beside whatever is playing, and with no signal.
    void overlay(const Cue& cue);
    void stop();

    /// These get ready in silence, and report what fails.
    void prepare(const QList<MediaKey>& keys);
    void prepareVoice();

signals:
    void ended();
    /// With a sentence that says why. Without a device or the plugin, `sound` is empty: nothing can be
    /// played.
    void failed(const memorygame::Sound& sound, const QString& problem);
    /// A sound will stop at Clip::longest.
    void foundTooLong();

private:
    [[nodiscard]] int takeTurn();
    void start(int turn, const std::function<QByteArray()>& stereo, bool ringsOut);
    void speak(int turn, const Sound& sound);
    void check(const MediaKey& key, const LoadedSound& loaded);
    /// These two are for any thread.
    void end(int turn);
    void fail(const Sound& sound, const QString& problem);
    /// On the voice's thread. Empty if it is ready.
    [[nodiscard]] QString startVoice();

    double m_volume = 1;
    /// Counts what has been asked for, so that a thread can skip what has been replaced meanwhile.
    std::atomic_int m_turn = 0;
    ClipCache m_clips;

    // Each of these belongs to its thread.
    std::unique_ptr<QObject> m_playing;
    QPointer<QObject> m_foreground;
    std::unique_ptr<Voice> m_voice;

    Worker m_deviceThread;
    Worker m_voiceThread;
};

} // namespace memorygame
