#pragma once

#include <QObject>

namespace memorygame {

/// A feature that needs more than Qt Core, Gui and Widgets. It costs nothing until its first use.
struct Plugin {
    /// Null if it is not there, or a library that it needs is not.
    QObject* object = nullptr;
    /// Then, a sentence that says what to install.
    QString problem;
};

enum class PluginId { Giphy, Zip, Anki, Heif, Audio, Speech, Portal };

/// Looks where the build folder, an installation and the packages put plugins, and nowhere else.
[[nodiscard]] Plugin loadPlugin(PluginId id);

} // namespace memorygame
