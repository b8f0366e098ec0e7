// What only a Windows program can see of the game.
//
//   probe tree             what UI Automation has of the window in front: one line of JSON for each control
//   probe focus            the same for each control that announces the focus, until its input ends
//   probe console COMMAND  runs that in a new console, and passes on what it shows and its exit code

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

#include <qt_windows.h>
#include <uiautomation.h>
#include <wrl/client.h>

using Microsoft::WRL::ComPtr;

namespace {

void printControl(IUIAutomationElement& control) {
    const auto property = [&](PROPERTYID id) -> QJsonValue {
        VARIANT value{};
        control.GetCurrentPropertyValueEx(id, TRUE, &value);
        if (value.vt == VT_BSTR)
            return QString::fromWCharArray(value.bstrVal);
        return value.vt == VT_I4 ? QJsonValue(static_cast<int>(value.lVal))
                                 : value.vt == VT_BOOL && value.boolVal != 0;
    };
    RECT box{};
    control.get_CurrentBoundingRectangle(&box);
    const QJsonArray line{property(UIA_ControlTypePropertyId), property(UIA_NamePropertyId),
                          property(UIA_HasKeyboardFocusPropertyId),
                          property(UIA_IsKeyboardFocusablePropertyId),
                          QJsonArray{qint64{box.left}, qint64{box.top}, qint64{box.right - box.left},
                                     qint64{box.bottom - box.top}}};
    QTextStream(stdout) << QJsonDocument(line).toJson(QJsonDocument::Compact) << '\n';
}

int printTree(IUIAutomation& automation) {
    ComPtr<IUIAutomationElement> window;
    ComPtr<IUIAutomationCondition> any;
    ComPtr<IUIAutomationElementArray> controls;
    if (FAILED(automation.ElementFromHandle(GetForegroundWindow(), &window)) ||
        FAILED(automation.CreateTrueCondition(&any)) ||
        FAILED(window->FindAll(TreeScope_Subtree, any.Get(), &controls)) || !controls)
        return 1;
    int count = 0;
    controls->get_Length(&count);
    for (int index = 0; index < count; ++index) {
        if (ComPtr<IUIAutomationElement> control; SUCCEEDED(controls->GetElement(index, &control)))
            printControl(*control.Get());
    }
    TerminateProcess(GetCurrentProcess(), 0); // Wine's client often hangs as it tidies up
    return 0;
}

/// It lives as long as the program does, so it counts no references.
class FocusListener final : public IUIAutomationFocusChangedEventHandler {
public:
    ULONG STDMETHODCALLTYPE AddRef() override { return 1; }
    ULONG STDMETHODCALLTYPE Release() override { return 1; }

    HRESULT STDMETHODCALLTYPE QueryInterface(REFIID wanted, void** object) override {
        const bool isMine =
            wanted == __uuidof(IUnknown) || wanted == __uuidof(IUIAutomationFocusChangedEventHandler);
        *object = isMine ? this : nullptr;
        return isMine ? S_OK : E_NOINTERFACE;
    }

    HRESULT STDMETHODCALLTYPE HandleFocusChangedEvent(IUIAutomationElement* control) override {
        printControl(*control);
        return S_OK;
    }
};

int printFocus(IUIAutomation& automation) {
    static FocusListener listener;
    if (FAILED(automation.AddFocusChangedEventHandler(nullptr, &listener)))
        return 1;
    QTextStream(stdout) << "listening\n";
    (void)QTextStream(stdin).readAll();
    return 0;
}

int runInConsole(const QString& command) {
    FreeConsole();
    AllocConsole();
    HANDLE screen = CreateFileW(L"CONOUT$", GENERIC_READ | GENERIC_WRITE, FILE_SHARE_READ | FILE_SHARE_WRITE,
                                nullptr, OPEN_EXISTING, 0, nullptr);
    STARTUPINFOW start{.cb = sizeof start};
    PROCESS_INFORMATION process{};
    std::wstring line = command.toStdWString();
    if (!CreateProcessW(nullptr, line.data(), nullptr, nullptr, FALSE, 0, nullptr, nullptr, &start, &process))
        return 1;
    WaitForSingleObject(process.hProcess, INFINITE);
    DWORD exitCode = 0;
    GetExitCodeProcess(process.hProcess, &exitCode);
    std::wstring shown(20'000, L' ');
    DWORD length = 0;
    ReadConsoleOutputCharacterW(screen, shown.data(), shown.size(), {}, &length);
    QTextStream(stdout) << QString::fromStdWString(shown).simplified();
    return static_cast<int>(exitCode);
}

} // namespace

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    const QString task = QCoreApplication::arguments().value(1);
    if (task == "console")
        return runInConsole(QCoreApplication::arguments().value(2));
    ComPtr<IUIAutomation> automation;
    if (FAILED(CoInitializeEx(nullptr, COINIT_MULTITHREADED)) ||
        FAILED(CoCreateInstance(__uuidof(CUIAutomation), nullptr, CLSCTX_ALL, IID_PPV_ARGS(&automation))))
        return 1;
    return task == "focus" ? printFocus(*automation.Get()) : printTree(*automation.Get());
}
