#pragma once

#include "memorygame/ui/common/desktop_look.h"

class QPalette;

namespace memorygame {

enum class ThemeChoice;
struct Theme;

/// For ThemeChoice::System, returns the theme that suits the `system` palette and the `desktop`.
[[nodiscard]] const Theme& themeFor(ThemeChoice choice, const QPalette& system,
                                    const DesktopLook& desktop = {});

/// Sets the palette of the whole application.
void applyTheme(ThemeChoice choice);

} // namespace memorygame
