#pragma once

#include <QObject>

namespace memorygame {

/// A feature that needs more than Qt Core, Gui and Widgets. It costs nothing until its first use.
struct Plugin {
    /// Null if the plugin, or a library that it needs, is missing.
    QObject* object = nullptr;
    /// If `object` is null, a sentence that says what to install.
    QString problem;
};

/// Whether the game's libraries come from the system's packages, which a player can be told to install.
/// Elsewhere they come with the game.
#ifdef Q_OS_LINUX
inline constexpr bool usesSystemPackages = true;
#else
inline constexpr bool usesSystemPackages = false;
#endif

enum class PluginId { Giphy, Zip, Anki, Heif, Audio, Speech, Room, Portal };

/// Tells the player what to install when the plugin or one of its libraries is missing.
[[nodiscard]] QString whatToInstall(PluginId id);

/// Looks where the build folder, an installation and the packages put plugins, and nowhere else.
[[nodiscard]] Plugin loadPlugin(PluginId id);

} // namespace memorygame
