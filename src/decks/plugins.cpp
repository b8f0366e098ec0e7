#include "memorygame/decks/plugins.h"

#include <QCoreApplication>
#include <QPluginLoader>

#include <array>

namespace memorygame {
namespace {

struct PluginRow {
    const char* file;
    const char* whatToInstall;
};

/// In the order of PluginId.
constexpr std::array pluginTable{
    PluginRow{"giphy",
              QT_TRANSLATE_NOOP("Plugins", "GIPHY needs the game's giphy plugin and Qt Network. Install Qt "
                                           "Network (on Debian, libqt6network6), and the game again.")},
};

} // namespace

Plugin loadPlugin(PluginId id) {
    const PluginRow& row = pluginTable.at(static_cast<std::size_t>(id));
    for (const char* folder : {"plugins/memory-game", MEMORY_GAME_INSTALLED_PLUGINS}) {
        QPluginLoader loader(QCoreApplication::applicationDirPath() + '/' + folder + '/' + row.file);
        if (QObject* object = loader.instance())
            return {.object = object};
    }
    return {.problem = QCoreApplication::translate("Plugins", row.whatToInstall)};
}

} // namespace memorygame
