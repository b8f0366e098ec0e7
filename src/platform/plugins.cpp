#include "memorygame/platform/plugins.h"

#include <QCoreApplication>
#include <QMutex>
#include <QPluginLoader>

#include <array>

namespace memorygame {
namespace {

struct PluginRow {
    const char* file;
    const char* whatToInstall;
};

/// In the order of PluginId.
constexpr std::array allPlugins{
    PluginRow{"giphy",
              QT_TRANSLATE_NOOP("Plugins", "GIPHY needs the game's giphy plugin and Qt Network. Install Qt "
                                           "Network (on Debian, libqt6network6), and the game again.")},
    PluginRow{"zip",
              QT_TRANSLATE_NOOP(
                  "Plugins",
                  "Spreadsheets and packed decks need the game's zip plugin and libzip. Install libzip (on "
                  "Debian, libzip4), and the game again. A list can be saved as CSV UTF-8 instead.")},
    PluginRow{"anki", QT_TRANSLATE_NOOP(
                          "Plugins", "Anki decks need the game's anki plugin, zstd and Qt SQL. Install those "
                                     "(on Debian, libzstd1 and libqt6sql6-sqlite), and the game again.")},
    PluginRow{"heif", QT_TRANSLATE_NOOP("Plugins", "HEIC and AVIF pictures need the game's heif plugin and "
                                                   "libheif (on Debian, libheif1); or export it as JPEG")},
    PluginRow{"audio",
              QT_TRANSLATE_NOOP("Plugins", "Sound needs the game's audio plugin and Qt Multimedia. Install "
                                           "that (on Debian, libqt6multimedia6), and the game again.")},
    PluginRow{"speech",
              QT_TRANSLATE_NOOP(
                  "Plugins", "Saying the cards needs the game's speech plugin and Qt TextToSpeech. Install "
                             "that (on Debian, qt6-speech-speechd-plugin), and the game again.")},
    PluginRow{"room",
              QT_TRANSLATE_NOOP(
                  "Plugins", "A room needs the game's room plugin, Qt Network and qrcodegen. Install those "
                             "(on Debian, libqt6network6 and libqrcodegencpp1), and the game again.")},
    PluginRow{"portal", ""}, // the player never asks for this plugin, so there is no message
};

} // namespace

QString whatToInstall(PluginId id) {
    const PluginRow& row = allPlugins.at(static_cast<std::size_t>(id));
    if (usesSystemPackages)
        return QCoreApplication::translate("Plugins", row.whatToInstall);
    return QCoreApplication::translate(
               "Plugins", "This needs the game's %1 plugin, which is missing or has been blocked. "
                          "Install Memory Game again, or unpack all of its zip file.")
        .arg(row.file);
}

Plugin loadPlugin(PluginId id) {
    static QMutex oneAtATime; // loaders of the same file share one plugin object
    const QMutexLocker lock(&oneAtATime);
    const PluginRow& row = allPlugins.at(static_cast<std::size_t>(id));
    for (const char* folder : {"plugins/memory-game", MEMORY_GAME_INSTALLED_PLUGINS}) {
        QPluginLoader loader(QCoreApplication::applicationDirPath() + '/' + folder + '/' + row.file +
                             "-plugin");
        if (QObject* object = loader.instance())
            return {.object = object};
    }
    return {.problem = whatToInstall(id)};
}

} // namespace memorygame
