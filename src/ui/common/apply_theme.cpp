#include "memorygame/ui/common/apply_theme.h"

#include "memorygame/paint/theme.h"
#include "memorygame/storage/settings.h"

#include <QApplication>
#include <QPalette>

namespace memorygame {

const Theme& themeFor(ThemeChoice choice, const QPalette& system, const DesktopLook& desktop) {
    switch (choice) {
    case ThemeChoice::Light:
        return lightTheme;
    case ThemeChoice::Dark:
        return darkTheme;
    case ThemeChoice::HighContrast:
        return highContrastTheme;
    case ThemeChoice::System:
        break;
    }
    return systemTheme(system, desktop.dark, desktop.highContrast);
}

void applyTheme(ThemeChoice choice) {
    if (choice == ThemeChoice::System)
        QApplication::setPalette(QPalette()); // an empty palette brings the system's back
    QApplication::setPalette(paletteOf(themeFor(choice, QApplication::palette(), DesktopLook::current())));
}

} // namespace memorygame
