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
        /// In the form in which it is stored.
        std::function<QVariant()> get;
        /// It ignores a value that the setting cannot have.
        std::function<void(const QVariant&)> set;
        Control control = Control::None;
        /// For a slider, or in milliseconds for a time.
        qint64 least = 0;
        qint64 most = 0;
        /// For a list: each stored value, with its title.
        QList<std::pair<QString, QString>> options;
    };

    /// In settings.ini.
    const char* key;
    Value value;
    Page page = Page::None;
    /// With an ampersand before an Alt key that no other row of its page has.
    QString label;
    QString explanation;
    /// Whether it makes a difference, given the other settings.
    bool (*isUsed)(const Settings&) = [](const Settings&) { return true; };

    /// Every setting, in the order of the pages. `settings` must outlive them.
    [[nodiscard]] static QList<Setting> allOf(Settings& settings);
};

} // namespace memorygame
