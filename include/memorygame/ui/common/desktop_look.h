#pragma once

#include <QVariantHash>

namespace memorygame {

/// What the desktop asks for that Qt's palette may not show.
struct DesktopLook {
    bool dark = false;
    bool highContrast = false;

    /// Takes settings named as the desktop portal names them. A GTK theme is judged by its name.
    [[nodiscard]] static DesktopLook of(const QVariantHash& settings);
    /// On Linux, both flags are false until watchDesktopLook() is called.
    [[nodiscard]] static DesktopLook current();

    bool operator==(const DesktopLook&) const = default;
};

#ifdef Q_OS_WIN
/// Most Windows contrast themes cannot be recognised by their palette alone.
[[nodiscard]] bool windowsHasHighContrast();
#endif

/// Reads GTK's settings, then the portal's in the background. Windows get a ThemeChange if the look changes.
void watchDesktopLook();

} // namespace memorygame
