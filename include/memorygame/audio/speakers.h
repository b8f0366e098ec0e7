#pragma once

#include "memorygame/audio/clip_cache.h"
#include "memorygame/audio/sound.h"
#include "memorygame/platform/worker.h"

#include <QPointer>

#include <atomic>

namespace memorygame {

class Voice;

/// Plays sounds. The audio device and the voice each get a thread at first use, so no call here blocks.
class Speakers : public QObject {
    Q_OBJECT

public:
    explicit Speakers(DeckLibrary library, QObject* parent = nullptr);
    ~Speakers() override;

    // A volume runs from 0 to 1.

    /// Replaces the current sound, though a cue rings out. Even on failure ended() follows, unless this sound
    /// is replaced in turn.
    void play(const Sound& sound, double volume);
    void playClip(const Clip& clip, double volume);
    /// Plays a cue over the current sound, and emits no signal.
    void overlay(const Cue& cue, double volume);
    void stop();

    /// These load the sounds or the voice ahead of use, and emit failed() for any problem.
    void prepare(const QList<MediaKey>& keys);
    void prepareVoice();

signals:
    void ended();
    /// `problem` is a sentence for the player. `sound` is empty if nothing at all can be played.
    void failed(const memorygame::Sound& sound, const QString& problem);
    /// A sound is longer than Clip::longest, and will be cut off.
    void foundTooLong();

private:
    [[nodiscard]] int takeTurn();
    void start(int turn, const std::function<QByteArray()>& stereo, bool ringsOut);
    void speak(int turn, const Sound& sound, double volume);
    void check(const MediaKey& key, const LoadedSound& loaded);
    /// end() and fail() may be called from any thread.
    void end(int turn);
    void fail(const Sound& sound, const QString& problem);
    /// Call it on the voice's thread. Returns the problem, or nothing if the voice is ready.
    [[nodiscard]] QString startVoice();

    /// Numbers the requests, so that a thread can skip one that has been replaced meanwhile.
    std::atomic_int m_turn = 0;
    ClipCache m_clips;

    // m_voice is used only on the voice's thread, and the other two only on the device's.
    std::unique_ptr<QObject> m_playing;
    QPointer<QObject> m_foreground;
    std::unique_ptr<Voice> m_voice;

    Worker m_deviceThread;
    Worker m_voiceThread;
};

} // namespace memorygame
