#pragma once

#include <QVariantHash>

namespace memorygame {

/// What the desktop asks for that Qt's palette may not show.
struct DesktopLook {
    bool dark = false;
    bool highContrast = false;

    /// From the portal's settings, by their names there. GTK's theme is told by its name.
    [[nodiscard]] static DesktopLook of(const QVariantHash& settings);
    /// On Linux neither, until watchDesktopLook() is called.
    [[nodiscard]] static DesktopLook current();

    bool operator==(const DesktopLook&) const = default;
};

#ifdef Q_OS_WIN
/// Most of its contrast themes are not black and white enough to be told by their palette.
[[nodiscard]] bool windowsHasHighContrast();
#endif

/// Reads GTK's settings now, and the portal's in the background. The windows get a ThemeChange event whenever
/// those make a difference.
void watchDesktopLook();

} // namespace memorygame
