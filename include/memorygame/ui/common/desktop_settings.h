#pragma once

#include <QObject>
#include <QVariantHash>

#include <functional>

namespace memorygame {

/// The plugin that asks a Linux desktop for its settings, through its portal.
class DesktopSettings {
public:
    virtual ~DesktopSettings() = default;

    /// Calls back on the application's thread with these groups' settings, each under "group/key", and again
    /// with any that changes. It never does if there is no portal. Call it once, on any thread.
    virtual void watch(const QStringList& groups,
                       const std::function<void(const QVariantHash&)>& changed) = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::DesktopSettings, "memory-game.DesktopSettings/1")
