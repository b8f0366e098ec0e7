// Starts the tests of every layer that uses Qt, away from the user's display, settings, data, speakers
// and network.

#if __has_include("memorygame/platform/languages.h")
#include "memorygame/platform/languages.h"
#endif

#ifdef QT_WIDGETS_LIB
#include "memorygame/ui/window/main_window.h"

#include <QApplication>
using Application = QApplication;
#elif defined(QT_GUI_LIB)
#include <QGuiApplication>
using Application = QGuiApplication;
#else
#include <QCoreApplication>
using Application = QCoreApplication;
#endif

#include <QLocale>
#include <QTemporaryDir>

#include <gtest/gtest.h>

#ifdef __SANITIZE_ADDRESS__
/// GStreamer keeps a table from its start. With no server, PulseAudio's loop and Speech Dispatcher's error
/// are never freed.
extern "C" const char* __lsan_default_suppressions() {
    return "leak:libglib-2.0\nleak:libpulse\nleak:vasprintf\n";
}

/// Otherwise LeakSanitizer misreads a plugin's thread-local storage at some addresses, and crashes.
extern "C" const char* __asan_default_options() {
    return "intercept_tls_get_addr=0";
}
#endif

namespace {

/// Qt only warns of a connection that it cannot make. With MinGW, that is so of one of its own signals whose
/// address comes from a table.
void failOnBrokenConnections() {
    static const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext& context, const QString& text) {
            EXPECT_FALSE(text.startsWith("QObject::connect")) << text.toStdString();
            usual(type, context, text);
        });
}

} // namespace

int main(int argc, char** argv) {
    testing::InitGoogleTest(&argc, argv);
    failOnBrokenConnections();
    const QTemporaryDir home;
    qputenv("XDG_CONFIG_HOME", home.path().toUtf8());
    qputenv("XDG_DATA_HOME", home.path().toUtf8());
    qputenv("XDG_RUNTIME_DIR", home.path().toUtf8());
#if defined(QT_WIDGETS_LIB) || !defined(Q_OS_WIN) // what opens no window is drawn as Windows draws it
    qputenv("QT_QPA_PLATFORM", "offscreen");
#endif
    qputenv("MEMORY_GAME_GIPHY_URL", "none:"); // until a test starts its own server
    qputenv("PULSE_SERVER", "unix:" + home.filePath("none").toUtf8());
    qputenv("SPEECHD_ADDRESS", "unix_socket:" + home.filePath("none").toUtf8());
    qputenv("SPEECHD_CMD", "/bin/false"); // or a server would be started
    qputenv("XDG_CACHE_HOME", home.path().toUtf8());
    qputenv("no_proxy", "127.0.0.1");
    qputenv("LANGUAGE", "en");
    qunsetenv("GIPHY_API_KEY");
    QLocale::setDefault(QLocale(QLocale::English));
    const Application application(argc, argv);
#if __has_include("memorygame/platform/languages.h")
    memorygame::useLanguage(memorygame::languages().front());
#endif
#ifdef QT_WIDGETS_LIB
    QApplication::setAttribute(Qt::AA_DontUseNativeMenuBar);
    memorygame::prepareApplication();
#endif
    return RUN_ALL_TESTS();
}
