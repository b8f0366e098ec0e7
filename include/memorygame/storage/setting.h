#pragma once

#include "memorygame/storage/settings.h"

#include <QCoreApplication>
#include <QVariant>

#include <functional>

namespace memorygame {

/// One setting, bound to its field in a Settings: how it is stored, and how a dialog shows it.
struct Setting {
    Q_DECLARE_TR_FUNCTIONS(Setting)

public:
    enum class Control { None, Tick, Slider, Seconds, List, Switch };
    enum class Page { None, Settings, WaysToPlay };

    struct Value {
        /// Returns the value in its stored form.
        std::function<QVariant()> get;
        /// Ignores a value that the setting cannot have.
        std::function<void(const QVariant&)> set;
        Control control = Control::None;
        /// The range of a slider, or of a time in milliseconds.
        qint64 least = 0;
        qint64 most = 0;
        /// For a list: each stored value, with its title.
        QList<std::pair<QString, QString>> options;
    };

    /// The key in settings.ini.
    const char* key;
    Value value;
    Page page = Page::None;
    /// An ampersand marks the Alt key, which must be unique on the page.
    QString label;
    QString explanation;
    /// Whether the setting has any effect, given the other settings.
    bool (*isUsed)(const Settings&) = [](const Settings&) { return true; };

    /// Every setting, in the order of the pages. `settings` must outlive them.
    [[nodiscard]] static QList<Setting> allOf(Settings& settings);
};

} // namespace memorygame
