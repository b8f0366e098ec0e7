#include "memorygame/audio/speech.h"

#include <QTextToSpeech>
#include <QTimer>

#include <algorithm>

namespace memorygame {
namespace {

/// espeak-ng gives en_US a Caribbean voice first, and pt_BR a Portuguese one. The right voice has the country
/// in its name. Those with a plus are variants, such as a whisper.
int fitness(const QVoice& voice) {
    const QLocale::Territory land = voice.locale().territory();
    const QString country = land == QLocale::UnitedStates ? "America" : QLocale::territoryToString(land);
    return (voice.name().contains('+') ? 0 : 4) +
           (voice.name().contains(country) ? 2 : static_cast<int>(!voice.name().contains('(')));
}

class SystemVoice : public Voice {
public:
    SystemVoice() {
        QObject::connect(&m_speech, &QTextToSpeech::stateChanged, &m_speech,
                         [this](QTextToSpeech::State state) {
                             // The end of what was cut off comes before this one's beginning.
                             if (state == QTextToSpeech::Speaking)
                                 m_patience.stop();
                             else if (!m_patience.isActive())
                                 end(true);
                         });
        m_patience.setSingleShot(true);
        m_patience.setInterval(std::chrono::seconds{3});
        m_patience.callOnTimeout([this] { end(false); });
    }

    ~SystemVoice() override { SystemVoice::stop(); }

    [[nodiscard]] bool hasAnyLanguage() const override { return !m_locales.isEmpty(); }

    [[nodiscard]] bool say(const QString& text, const QString& language, double volume,
                           std::function<void(bool)> ended) override {
        stop();
        if (language != m_language && !choose(QLocale(language)))
            return false;
        m_language = language;
        // Qt first asks for the old volume, and libspeechd 0.11 crashes if its server has gone.
        if (std::exchange(m_volume, volume) != volume)
            m_speech.setVolume(volume);
        m_ended = std::move(ended);
        m_patience.start();
        m_speech.say(text);
        return true;
    }

    /// Speech Dispatcher stops every program's speech, so it is asked only while this one speaks.
    void stop() override {
        m_patience.stop();
        if (std::exchange(m_ended, {}))
            m_speech.stop();
    }

private:
    void end(bool wasSaid) {
        if (m_ended)
            std::exchange(m_ended, {})(wasSaid);
    }

    /// Only from what is on offer: any other locale leaves the engine in its error state for good.
    [[nodiscard]] bool choose(const QLocale& wanted) {
        auto locale =
            std::ranges::find_if(m_locales, [&](const QLocale& one) { return one.name() == wanted.name(); });
        if (locale == m_locales.end())
            locale = std::ranges::find(m_locales, wanted.language(), &QLocale::language);
        if (wanted.language() == QLocale::C)
            return false;
        if (locale == m_locales.end())
            return wanted.language() == QLocale::Chinese && chooseMandarin();
        m_speech.setLocale(*locale);
        if (m_speech.engine() != "speechd") // any other has now chosen the voice of the system's settings
            return true;
        if (const QList<QVoice> voices = m_speech.availableVoices(); !voices.isEmpty())
            m_speech.setVoice(*std::ranges::max_element(voices, {}, fitness));
        return true;
    }

    /// espeak-ng calls it "cmn", which Qt takes for no language.
    [[nodiscard]] bool chooseMandarin() {
        if (!m_locales.contains(QLocale::c()))
            return false;
        m_language.clear();
        m_speech.setLocale(QLocale::c());
        const QList<QVoice> voices = m_speech.availableVoices();
        const auto voice = std::ranges::find_if(voices, [](const QVoice& one) {
            return one.name().contains("Mandarin") && !one.name().contains('+');
        });
        if (voice != voices.end())
            m_speech.setVoice(*voice);
        return voice != voices.end();
    }

    QTextToSpeech m_speech;
    const QList<QLocale> m_locales = m_speech.availableLocales();
    QString m_language;
    double m_volume = -1;
    std::function<void(bool)> m_ended;
    /// Runs until speech begins. Qt reports nothing when its server has gone.
    QTimer m_patience;
};

} // namespace

class SpeechPlugin : public QObject, public Speech {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.Speech/1")
    Q_INTERFACES(memorygame::Speech)

public:
    [[nodiscard]] std::unique_ptr<Voice> makeVoice() const override {
        return std::make_unique<SystemVoice>();
    }
};

} // namespace memorygame

#include "speech.moc"
