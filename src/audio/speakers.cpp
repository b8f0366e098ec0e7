#include "memorygame/audio/speakers.h"

#include "memorygame/audio/speech.h"
#include "memorygame/media/audio.h"
#include "memorygame/platform/languages.h"
#include "memorygame/platform/plugins.h"

#include <QLocale>

namespace memorygame {
namespace {

/// Empty if sounds can be played.
QString problemWith(const Plugin& plugin) {
    const auto* audio = qobject_cast<Audio*>(plugin.object);
    if (!audio)
        return plugin.problem;
    return audio->hasSpeakers() ? QString() : Speakers::tr("No loudspeaker or headphones were found.");
}

/// Squared, so that equal steps of the volume sound equal to the ear.
double gainAt(double volume) {
    return volume * volume;
}

std::function<QByteArray()> stereoOf(const Cue& cue, double volume) {
    return [cue, volume] { return cue.clip().toStereo(gainAt(volume), cue.balance); };
}

std::function<QByteArray()> stereoOf(const Clip& clip, double volume) {
    return [clip, volume] { return clip.toStereo(gainAt(volume), 0); };
}

} // namespace

Speakers::Speakers(DeckLibrary library, QObject* parent) : QObject(parent), m_clips(std::move(library)) {}

Speakers::~Speakers() {
    stop();
    if (m_voiceThread.isInUse())
        m_voiceThread.run([this] { m_voice.reset(); });
}

void Speakers::play(const Sound& sound, double volume) {
    const int turn = takeTurn();
    if (sound.cue) {
        start(turn, stereoOf(*sound.cue, volume), true);
    } else if (sound.key.isEmpty()) {
        speak(turn, sound, volume);
    } else {
        m_clips.fetch(sound.key, [=, this](const MediaKey& key, const LoadedSound& loaded) {
            if (turn != m_turn)
                return;
            check(key, loaded);
            loaded.clip.isEmpty() ? end(turn) : start(turn, stereoOf(loaded.clip, volume), false);
        });
    }
}

void Speakers::playClip(const Clip& clip, double volume) {
    start(takeTurn(), stereoOf(clip, volume), false);
}

void Speakers::overlay(const Cue& cue, double volume) {
    start(0, stereoOf(cue, volume), true);
}

void Speakers::stop() {
    (void)takeTurn();
    if (m_deviceThread.isInUse())
        m_deviceThread.run([this] { m_playing.reset(); });
}

void Speakers::prepare(const QList<MediaKey>& keys) {
    m_clips.prefetch(keys, std::bind_front(&Speakers::check, this));
    if (keys.isEmpty())
        return;
    m_deviceThread.run([this] {
        if (const QString problem = problemWith(loadPlugin(PluginId::Audio)); !problem.isEmpty())
            fail({}, problem);
    });
}

void Speakers::prepareVoice() {
    m_voiceThread.run([this] {
        if (const QString problem = startVoice(); !problem.isEmpty())
            fail({.words = " "}, problem);
    });
}

int Speakers::takeTurn() {
    if (m_deviceThread.isInUse())
        m_deviceThread.run([this] { delete m_foreground; });
    if (m_voiceThread.isInUse()) {
        m_voiceThread.run([this] {
            if (m_voice)
                m_voice->stop();
        });
    }
    return ++m_turn;
}

/// An overlay has turn 0, which nothing waits for.
void Speakers::start(int turn, const std::function<QByteArray()>& stereo, bool ringsOut) {
    m_deviceThread.run([=, this] {
        if (!ringsOut && turn != m_turn)
            return;
        const Plugin plugin = loadPlugin(PluginId::Audio);
        const QString problem = problemWith(plugin);
        QObject* playback =
            problem.isEmpty() ? qobject_cast<Audio*>(plugin.object)->play(stereo(), [=, this] { end(turn); })
                              : nullptr;
        if (!playback) {
            if (turn > 0)
                fail({}, problem.isEmpty() ? tr("The sound device does not answer.") : problem);
            end(turn);
            return;
        }
        if (!m_playing)
            m_playing = std::make_unique<QObject>();
        playback->setParent(m_playing.get());
        if (!ringsOut)
            m_foreground = playback;
    });
}

void Speakers::speak(int turn, const Sound& sound, double volume) {
    m_voiceThread.run([=, this] {
        QString problem = startVoice();
        if (turn != m_turn)
            return;
        const auto ended = [=, this](bool wasSaid) {
            if (!wasSaid)
                fail(sound, tr("The computer's voice does not answer."));
            end(turn);
        };
        if (problem.isEmpty() && !m_voice->say(sound.words, sound.language, volume, ended))
            problem = tr("There is no voice for %1 on this computer, so its words are not said.")
                          .arg(languageName(QLocale(sound.language).language()));
        if (!problem.isEmpty()) {
            fail(sound, problem);
            end(turn);
        }
    });
}

QString Speakers::startVoice() {
    const Plugin plugin = loadPlugin(PluginId::Speech);
    const auto* speech = qobject_cast<Speech*>(plugin.object);
    if (!speech)
        return plugin.problem;
    if (!m_voice)
        m_voice = speech->makeVoice();
    if (m_voice->hasAnyLanguage())
        return {};
    return usesSystemPackages ? tr("There is no voice on this computer to say the cards. On Debian, install "
                                   "qt6-speech-speechd-plugin and speech-dispatcher-espeak-ng.")
                              : tr("There is no voice on this computer to say the cards. Add one under "
                                   "Speech in the computer's settings.");
}

void Speakers::check(const MediaKey& key, const LoadedSound& loaded) {
    if (loaded.clip.isEmpty())
        fail({.key = key}, loaded.problem);
    else if (loaded.isCut)
        emit foundTooLong();
}

void Speakers::end(int turn) {
    QMetaObject::invokeMethod(
        this,
        [this, turn] {
            if (turn > 0 && turn == m_turn)
                emit ended();
        },
        Qt::QueuedConnection);
}

void Speakers::fail(const Sound& sound, const QString& problem) {
    QMetaObject::invokeMethod(this, [=, this] { emit failed(sound, problem); }, Qt::QueuedConnection);
}

} // namespace memorygame
