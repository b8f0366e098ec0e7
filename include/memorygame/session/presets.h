#pragma once

#include "memorygame/paint/icons.h"
#include "memorygame/storage/settings.h"

#include <span>

namespace memorygame {

/// A way to play. It is only a bundle of ordinary settings, and several can be on at once.
struct Preset {
    /// For the command line.
    std::string_view key;
    const char* sourceTitle;
    const char* sourceDescription;
    Icon icon;
    int iconCount;
    bool (*isOn)(const Access& access);
    /// Sets its settings, or puts them back to their defaults.
    void (*change)(Settings& settings, bool on);
    bool wantsLargeControls = false;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    /// Leaves a preset that is on already as its player has adjusted it.
    void turn(Settings& settings, bool on) const;
};

[[nodiscard]] std::span<const Preset> presets();

} // namespace memorygame
