#include "memorygame/decks/import/check_deck.h"
#include "memorygame/disk/background.h"
#include "memorygame/play/command_line.h"
#include "memorygame/play/host.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/library/export_deck.h"
#include "memorygame/ui/look/desktop_look.h"
#include "memorygame/ui/window/main_window.h"

#include <QApplication>
#include <QDir>
#include <QFontDatabase>
#include <QIcon>
#include <QLoggingCategory>
#include <QTextStream>

#include <cstdlib>

using namespace memorygame;

namespace {

constexpr int usageError = 2;
constexpr int longestFarewellMs = 5000;

/// In an application of its own, which needs no display.
CommandLine readCommandLine(int argc, char** argv) {
    if (argc == 1)
        return {};
    const QCoreApplication application(argc, argv);
    installTranslations();
    return parseCommandLine(QCoreApplication::arguments(), DeckLibrary(Locations::standard().decksFolder()));
}

/// The portable archive carries its fonts in a folder beside the program.
void addBundledFonts() {
    const QDir folder(QCoreApplication::applicationDirPath() + "/fonts");
    for (const QFileInfo& font : folder.entryInfoList({"*.ttf"}))
        QFontDatabase::addApplicationFont(font.filePath());
}

/// Checks or exports a deck, with no display.
int convert(const CommandLine& line, int argc, char** argv) {
    QLoggingCategory::setFilterRules("*.warning=false"); // standard error is for the notes on the deck
#ifdef Q_OS_LINUX
    qputenv("QT_QPA_PLATFORM", "offscreen"); // text in an SVG or a PDF needs fonts, but no display
#endif
    const QGuiApplication application(argc, argv);
    installTranslations();
    QTextStream out(stdout);
    QTextStream err(stderr);
    if (line.deckToCheck)
        return checkDeck({.paths = {*line.deckToCheck}, .table = line.options.table}, out, err);
    addBundledFonts();
    return exportFromCommandLine(line, DeckLibrary(Locations::standard().decksFolder()), err);
}

int showWindow(const Locations& locations, const Options& options) {
    Host host(locations, options.profile);
    MainWindow window(host);
    host.start(options);
    window.show();
    return QApplication::exec();
}

int play(const Options& options, int argc, char** argv) {
    // Otherwise a screen reader that is started after the game never sees it.
    qputenv("QT_LINUX_ACCESSIBILITY_ALWAYS_ON", "1");
    const QApplication application(argc, argv);
    // The first picture loads Qt's image plugins, and the first font every font's description. Each takes a
    // tenth of the start, so they are loaded side by side.
    const auto icon = inBackground([](const Progress&) { return QImage(":/icons/memory-game-128.png"); });
    installTranslations();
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
    DeckLibrary(locations.decksFolder()).tidy();
    return exitCode;
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setApplicationName("memory-game");
    QCoreApplication::setApplicationVersion(MEMORY_GAME_VERSION);
    QGuiApplication::setApplicationDisplayName("Memory Game");
    const CommandLine commandLine = readCommandLine(argc, argv);
    if (!commandLine.error.isEmpty()) {
        QTextStream(stderr) << "memory-game: " << commandLine.error << '\n';
        return usageError;
    }
    if (!commandLine.reply.isEmpty()) {
        QTextStream(stdout) << commandLine.reply;
        return 0;
    }
    if (commandLine.deckToCheck || !commandLine.exportTo.isEmpty())
        return convert(commandLine, argc, argv);
    return play(commandLine.options, argc, argv);
}
