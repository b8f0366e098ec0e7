// The voices of Windows, through its Speech API.

#include "memorygame/audio/speech.h"

#include <QLocale>
#include <QTimer>

#include <algorithm>
#include <array>
#include <qt_windows.h>
#include <sapi.h>
#include <wrl/client.h>

namespace memorygame {
namespace {

using Microsoft::WRL::ComPtr;

struct InstalledVoice {
    ComPtr<ISpObjectToken> token;
    QLocale locale;
};

/// A voice lists its languages as "409;9": Windows' numbers for them in hexadecimal, the main one first.
QLocale localeOf(ISpObjectToken& token) {
    ComPtr<ISpDataKey> attributes;
    WCHAR* languages = nullptr;
    if (FAILED(token.OpenKey(L"Attributes", &attributes)) ||
        FAILED(attributes->GetStringValue(L"Language", &languages)))
        return QLocale::c();
    const LCID number = QString::fromWCharArray(languages).section(';', 0, 0).toUInt(nullptr, 16);
    CoTaskMemFree(languages);
    std::array<WCHAR, LOCALE_NAME_MAX_LENGTH> name{};
    LCIDToLocaleName(number, name.data(), name.size(), 0);
    return QLocale(QString::fromWCharArray(name.data()));
}

/// The voice that was chosen in the system's settings comes first.
QList<InstalledVoice> voicesIn(const WCHAR* place) {
    ComPtr<ISpObjectTokenCategory> category;
    ComPtr<IEnumSpObjectTokens> tokens;
    if (FAILED(CoCreateInstance(CLSID_SpObjectTokenCategory, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&category))) ||
        FAILED(category->SetId(place, FALSE)) || FAILED(category->EnumTokens(nullptr, nullptr, &tokens)))
        return {};
    QList<InstalledVoice> voices;
    for (ComPtr<ISpObjectToken> token; tokens->Next(1, token.ReleaseAndGetAddressOf(), nullptr) == S_OK;) {
        if (const QLocale locale = localeOf(*token.Get()); locale.language() != QLocale::C)
            voices.append({token, locale});
    }
    return voices;
}

/// They are read afresh, so that one which has just been added is found. A language that is added in Settings
/// brings its voices to the first place alone.
QList<InstalledVoice> installedVoices() {
    return voicesIn(LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices)") +
           voicesIn(LR"(HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech\Voices)");
}

/// For as long as it lives, its thread can use the system's components.
class ComThread {
public:
    ComThread() = default;
    ~ComThread() {
        if (SUCCEEDED(m_result))
            CoUninitialize();
    }
    Q_DISABLE_COPY_MOVE(ComThread)

private:
    HRESULT m_result = CoInitializeEx(nullptr, COINIT_MULTITHREADED);
};

class WindowsVoice : public Voice {
public:
    WindowsVoice() {
        CoCreateInstance(CLSID_SpVoice, nullptr, CLSCTX_ALL, IID_PPV_ARGS(&m_speech));
        m_speaking.setInterval(std::chrono::milliseconds{30});
        m_speaking.callOnTimeout([this] {
            if (const HRESULT result = m_speech->WaitUntilDone(0); result != S_FALSE) {
                m_speaking.stop();
                std::exchange(m_ended, {})(SUCCEEDED(result));
            }
        });
    }

    ~WindowsVoice() override { WindowsVoice::stop(); }

    /// It is asked before every word, so the voices are not listed again once one has been chosen.
    [[nodiscard]] bool hasAnyLanguage() const override {
        return m_speech && (!m_language.isEmpty() || !installedVoices().isEmpty());
    }

    [[nodiscard]] bool say(const QString& text, const QString& language, double volume,
                           std::function<void(bool)> ended) override {
        stop();
        if (language != m_language && !choose(QLocale(language)))
            return false;
        m_language = language;
        m_speech->SetOutput(nullptr, TRUE); // the device that is the default now: headphones may have come
        m_speech->SetVolume(static_cast<USHORT>(qRound(volume * 100)));
        // Without the last flag, a card that begins with < would be taken for commands.
        if (FAILED(m_speech->Speak(text.toStdWString().c_str(), SPF_ASYNC | SPF_IS_NOT_XML, nullptr))) {
            ended(false);
            return true;
        }
        m_ended = std::move(ended);
        m_speaking.start();
        return true;
    }

    void stop() override {
        m_speaking.stop();
        if (std::exchange(m_ended, {}))
            m_speech->Speak(nullptr, SPF_PURGEBEFORESPEAK, nullptr);
    }

private:
    [[nodiscard]] bool choose(const QLocale& wanted) {
        const auto fitness = [&](const InstalledVoice& voice) {
            if (voice.locale.language() != wanted.language())
                return 0;
            return voice.locale.territory() == wanted.territory() ? 2 : 1;
        };
        const QList<InstalledVoice> voices = installedVoices();
        const auto best = std::ranges::max_element(voices, {}, fitness);
        return best != voices.end() && fitness(*best) > 0 && SUCCEEDED(m_speech->SetVoice(best->token.Get()));
    }

    ComThread m_com;
    ComPtr<ISpVoice> m_speech;
    QString m_language;
    std::function<void(bool)> m_ended;
    /// Asks whether the speech has ended. The API's own events would need a window or a second thread.
    QTimer m_speaking;
};

} // namespace

class SpeechPlugin : public QObject, public Speech {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "games.memory_game.Speech/1")
    Q_INTERFACES(memorygame::Speech)

public:
    [[nodiscard]] std::unique_ptr<Voice> makeVoice() const override {
        return std::make_unique<WindowsVoice>();
    }
};

} // namespace memorygame

#include "speech_windows.moc"
