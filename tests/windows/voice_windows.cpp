// A voice for the Speech API, since Wine has none. It hums, and writes to C:\spoken.txt as which voice it
// said what. What it implements is not in MinGW's headers. It lives as long as the program does, so it counts
// no references.

#include <QFile>

#include <array>
#include <cmath>
#include <qt_windows.h>
#include <sapi.h>

struct TextFragment {
    const TextFragment* next;
    SPVSTATE state;
    LPCWSTR text;
    ULONG length;
};

struct EngineSite : ISpEventSink {
    virtual DWORD STDMETHODCALLTYPE actions() = 0;
    virtual HRESULT STDMETHODCALLTYPE write(const void* data, ULONG size, ULONG* written) = 0;
};

struct Engine : IUnknown {
    virtual HRESULT STDMETHODCALLTYPE speak(DWORD flags, REFGUID kind, const WAVEFORMATEX* format,
                                            const TextFragment* fragment, EngineSite* site) = 0;
    virtual HRESULT STDMETHODCALLTYPE outputFormat(const GUID* wantedKind, const WAVEFORMATEX* wanted,
                                                   GUID* kind, WAVEFORMATEX** format) = 0;
};

namespace {

constexpr int rate = 22'050;
constexpr GUID engineId{0xa74d7c8e, 0x4cc5, 0x4f2f, {0xa6, 0xeb, 0x80, 0x4d, 0xee, 0x18, 0x50, 0x0e}};
constexpr GUID waveFormatId{0xc31adbae, 0x527f, 0x4ff5, {0xa2, 0x30, 0xf6, 0x2b, 0xb6, 0x1f, 0xf7, 0x0c}};

class Hummer final : public Engine, public ISpObjectWithToken, public IClassFactory {
public:
    ULONG STDMETHODCALLTYPE AddRef() override { return 1; }
    ULONG STDMETHODCALLTYPE Release() override { return 1; }
    HRESULT STDMETHODCALLTYPE LockServer(BOOL /*lock*/) override { return S_OK; }
    HRESULT STDMETHODCALLTYPE GetObjectToken(ISpObjectToken** /*token*/) override { return E_NOTIMPL; }

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID wanted, void** object) override {
        *object = nullptr;
        if (wanted == __uuidof(IUnknown) || wanted == engineId)
            *object = static_cast<Engine*>(this);
        if (wanted == __uuidof(ISpObjectWithToken))
            *object = static_cast<ISpObjectWithToken*>(this);
        if (wanted == __uuidof(IClassFactory))
            *object = static_cast<IClassFactory*>(this);
        return *object ? S_OK : E_NOINTERFACE;
    }

    HRESULT STDMETHODCALLTYPE CreateInstance(IUnknown* /*outer*/, REFIID wanted, void** object) override {
        return QueryInterface(wanted, object);
    }

    HRESULT STDMETHODCALLTYPE SetObjectToken(ISpObjectToken* token) override { return token->GetId(&m_id); }

    HRESULT STDMETHODCALLTYPE outputFormat(const GUID* /*wantedKind*/, const WAVEFORMATEX* /*wanted*/,
                                           GUID* kind, WAVEFORMATEX** format) override {
        *kind = waveFormatId;
        *format = static_cast<WAVEFORMATEX*>(CoTaskMemAlloc(sizeof(WAVEFORMATEX)));
        **format = {WAVE_FORMAT_PCM, 1, rate, rate * 2, 2, 16, 0};
        return S_OK;
    }

    HRESULT STDMETHODCALLTYPE speak(DWORD /*flags*/, REFGUID /*kind*/, const WAVEFORMATEX* /*format*/,
                                    const TextFragment* fragment, EngineSite* site) override {
        const QString line = QString::fromWCharArray(m_id).section('\\', -1) + ": " +
                             QString::fromWCharArray(fragment->text, fragment->length) + '\n';
        if (QFile log("C:/spoken.txt"); log.open(QIODevice::Append))
            log.write(line.toUtf8());
        std::array<qint16, rate / 4> hum{};
        for (int index = 0; qint16 & sample : hum)
            sample = static_cast<qint16>(8000 * std::sin(index++ / 10.0));
        ULONG written = 0;
        return site->write(hum.data(), sizeof hum, &written);
    }

private:
    WCHAR* m_id = nullptr;
};

} // namespace

// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" HRESULT STDAPICALLTYPE DllGetClassObject(REFCLSID /*voice*/, REFIID wanted, void** object) {
    static Hummer hummer;
    return hummer.QueryInterface(wanted, object);
}
