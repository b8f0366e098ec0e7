#include "memorygame/ui/common/desktop_look.h"

#include "memorygame/platform/plugins.h"
#include "memorygame/ui/common/desktop_settings.h"

#include <QApplication>
#include <QSettings>
#include <QStandardPaths>
#include <QThreadPool>
#include <QWidget>

namespace memorygame {
namespace {

constexpr auto desktopProperty = "desktopSettings";
constexpr auto schemeKey = "org.freedesktop.appearance/color-scheme";
constexpr auto contrastKey = "org.freedesktop.appearance/contrast";
constexpr auto gtkThemeKey = "org.gnome.desktop.interface/gtk-theme";
constexpr auto gnomeContrastKey = "org.gnome.desktop.a11y.interface/high-contrast";

[[maybe_unused]] void takeDesktopSettings(const QVariantHash& changed) {
    const DesktopLook before = DesktopLook::current();
    QVariantHash settings = qApp->property(desktopProperty).toHash();
    settings.insert(changed);
    if (const QString forced = qEnvironmentVariable("GTK_THEME"); !forced.isEmpty())
        settings.insert(gtkThemeKey, forced);
    qApp->setProperty(desktopProperty, settings);
    if (DesktopLook::current() == before)
        return;
    for (QWidget* window : QApplication::topLevelWidgets())
        QCoreApplication::postEvent(window, new QEvent(QEvent::ThemeChange));
}

} // namespace

DesktopLook DesktopLook::of(const QVariantHash& settings) {
    const QString theme = settings.value(gtkThemeKey).toString().toLower();
    return {.dark =
                settings.value(schemeKey).toInt() == 1 || theme.contains("dark") || theme.contains("inverse"),
            .highContrast = settings.value(contrastKey).toInt() == 1 ||
                            settings.value(gnomeContrastKey).toBool() || theme.contains("contrast")};
}

DesktopLook DesktopLook::current() {
#ifdef Q_OS_WIN
    return {.highContrast = windowsHasHighContrast()}; // its palette tells whether it is dark
#else
    return of(qApp->property(desktopProperty).toHash());
#endif
}

void watchDesktopLook() {
#ifdef Q_OS_LINUX
    const QSettings gtk(QStandardPaths::locate(QStandardPaths::GenericConfigLocation, "gtk-3.0/settings.ini"),
                        QSettings::IniFormat);
    takeDesktopSettings({{gtkThemeKey, gtk.value("Settings/gtk-theme-name")},
                         {schemeKey, gtk.value("Settings/gtk-application-prefer-dark-theme").toBool()}});
    QThreadPool::globalInstance()->start([] {
        if (auto* portal = qobject_cast<DesktopSettings*>(loadPlugin(PluginId::Portal).object))
            portal->watch({"org.freedesktop.appearance", "org.gnome.desktop.interface",
                           "org.gnome.desktop.a11y.interface"},
                          takeDesktopSettings);
    });
#endif
}

} // namespace memorygame
