#pragma once

class QPalette;

namespace memorygame {

enum class ThemeChoice;
struct Theme;

/// For ThemeChoice::System, the one that suits `system`.
[[nodiscard]] const Theme& themeFor(ThemeChoice choice, const QPalette& system);

/// Sets the palette of the whole application.
void applyTheme(ThemeChoice choice);

} // namespace memorygame
