#pragma once

#include <QVariantHash>

namespace memorygame {

/// What a Linux desktop asks for that Qt's palette may not show.
struct DesktopLook {
    bool dark = false;
    bool highContrast = false;

    /// From the portal's settings, by their names there. GTK's theme is told by its name.
    [[nodiscard]] static DesktopLook of(const QVariantHash& settings);
    /// Neither, until watchDesktopLook() is called.
    [[nodiscard]] static DesktopLook current();

    bool operator==(const DesktopLook&) const = default;
};

/// Reads GTK's settings now, and the portal's in the background. The windows get a ThemeChange event whenever
/// those make a difference.
void watchDesktopLook();

} // namespace memorygame
