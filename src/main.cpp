#include "memorygame/cli/command_line.h"
#include "memorygame/cli/console.h"
#include "memorygame/cli/convert.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/paint/emoji.h"
#include "memorygame/platform/background.h"
#include "memorygame/platform/languages.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/session.h"
#include "memorygame/ui/common/desktop_look.h"
#include "memorygame/ui/room/room_host.h"
#include "memorygame/ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QLibrary>
#include <QLoggingCategory>
#include <QStandardPaths>
#include <QTextStream>

#include <cstdlib>
#include <future>
#include <memory>

using namespace memorygame;

namespace {

constexpr int usageError = 2;
constexpr int longestFarewellMs = 5000;

/// Under the C locale, Qt switches to UTF-8 as it starts. Qt 6.8 says so in four lines that concern no
/// player.
template <class Application>
std::unique_ptr<Application> startQuietly(int& argc, char** argv) {
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = std::make_unique<Application>(argc, argv);
    QLoggingCategory::setFilterRules({});
    return application;
}

/// In an application of its own, which needs no display.
CommandLine readCommandLine(int argc, char** argv) {
    if (argc == 1)
        return {};
    const auto application = startQuietly<QCoreApplication>(argc, argv);
    const DeckLibrary library(Locations::standard().decksFolder());
    useLanguage(systemLanguage());
    CommandLine line = parseCommandLine(QCoreApplication::arguments(), library);
    if (line.options.language.isEmpty())
        return line;
    useLanguage(languageOrSystems(line.options.language)); // and again, for the answers in it
    return parseCommandLine(QCoreApplication::arguments(), library);
}

/// The portable archive and the Windows packages carry fonts in a folder beside the program.
void addBundledFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList({"*.ttf", "*.ttc"}))
        QFontDatabase::addApplicationFont(font.filePath());
    useEmojiFontInLabels();
}

/// The archive carries GStreamer's plugins too, whose list must not replace the one that the system's
/// GStreamer keeps.
void useBundledDecoders() {
    const QString folder = QCoreApplication::applicationDirPath() + "/plugins/gstreamer";
    if (!QFileInfo::exists(folder))
        return;
    qputenv("GST_PLUGIN_SYSTEM_PATH_1_0", QFile::encodeName(folder));
    qputenv(
        "GST_REGISTRY_1_0",
        QFile::encodeName(QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/decoders.bin"));
    qputenv("GST_REGISTRY_FORK", "no");
}

/// Checks or exports a deck, with no display.
int convert(const CommandLine& line, int argc, char** argv) {
    QLoggingCategory::setFilterRules("*=false"); // standard error is for the notes on the deck
    qputenv("QT_FFMPEG_DEBUG", "1"); // which has FFmpeg write through Qt's log, and so be filtered too
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen"); // text in an SVG or a PDF needs fonts, but no display
#endif
    const QGuiApplication application(argc, argv);
    useBundledDecoders();
    useLanguage(languageOrSystems(line.options.language));
    addBundledFonts();
    QString pairs;
    QString notes;
    QTextStream out(&pairs);
    QTextStream err(&notes);
    const int exitCode =
        line.deckToCheck ? checkDeck({.paths = {*line.deckToCheck}, .readOptions = line.options.readOptions},
                                     out, err, line.options.parts)
                         : exportFromCommandLine(line, Locations::standard(), err);
    print(Stream::Output, pairs);
    print(Stream::Errors, notes);
    return exitCode;
}

int showWindow(const Locations& locations, const Options& options) {
    const Clock clock;
    Session session(locations, options, clock);
    MainWindow window(session);
    session.start();
    if (options.room) {
        if (const QString problem = window.room().open(options.room); !problem.isEmpty()) {
            print(Stream::Errors, "memory-game: " + problem + '\n');
            return EXIT_FAILURE;
        }
        print(Stream::Output, window.room().invitation() + '\n');
    }
    window.show();
    if (options.room)
        window.room().show();
    return QApplication::exec();
}

/// Where Qt finds its fonts with Fontconfig, reading that library's settings takes a fifth of the start. It
/// can be done while Qt connects to the display.
std::future<void> readFontSettings() {
    // The new thread must not touch Qt, which takes the first thread that does for the main one, and would
    // then not wake this one for a key or a click.
    int (*initialise)() = nullptr;
#ifdef Q_OS_LINUX
    initialise = reinterpret_cast<int (*)()>(QLibrary::resolve("fontconfig", 1, "FcInit"));
#endif
    return std::async(std::launch::async, [initialise] {
        if (initialise)
            initialise();
    });
}

int play(const Options& options, int argc, char** argv) {
    // Otherwise a screen reader that is started after the game never sees it.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    const std::future<void> fontSettings = readFontSettings();
    const auto application = startQuietly<QApplication>(argc, argv);
    fontSettings.wait(); // before the environment is changed
    useBundledDecoders();
    // The first picture loads Qt's image plugins, and the first font every font's description. Each takes a
    // tenth of the start, so they are loaded side by side.
    const auto icon = inBackground([](const Progress&) { return QImage(":/icons/memory-game-128.png"); });
    useLanguage(languageOrSystems(options.language));
    addBundledFonts();
    prepareApplication();
    watchDesktopLook();
    (void)QFontInfo(QApplication::font()).pixelSize();
    QApplication::setDesktopFileName("memory-game");
    QApplication::setWindowIcon(QPixmap::fromImage(icon.result()));
    const Locations locations = Locations::standard();
    const int exitCode = showWindow(locations, options);
    // Work that was cancelled ends within moments, unless a drive has stopped answering.
    if (!QThreadPool::globalInstance()->waitForDone(longestFarewellMs))
        std::_Exit(exitCode);
    People(locations).tidy();
    removeDecksOfTheGone(People(locations));
    DeckLibrary(locations.decksFolder()).tidy();
    return exitCode;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("memory-game");
    QCoreApplication::setApplicationVersion(MEMORY_GAME_VERSION);
    const CommandLine commandLine = readCommandLine(argc, argv);
    if (!commandLine.error.isEmpty()) {
        print(Stream::Errors, "memory-game: " + commandLine.error + '\n');
        return usageError;
    }
    if (!commandLine.reply.isEmpty()) {
        print(Stream::Output, commandLine.reply);
        return 0;
    }
    if (commandLine.deckToCheck || !commandLine.exportTo.isEmpty())
        return convert(commandLine, argc, argv);
    return play(commandLine.options, argc, argv);
}
