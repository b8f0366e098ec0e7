#pragma once

#include "memorygame/paint/icons.h"
#include "memorygame/storage/settings.h"

#include <span>

namespace memorygame {

/// A way to play. It is only a bundle of ordinary settings, and several can be on at once.
struct Preset {
    /// Names the preset in --access.
    std::string_view key;
    const char* sourceTitle;
    const char* sourceDescription;
    Icon icon;
    int iconCount;
    bool (*isOn)(const Access& access);
    /// Sets the preset's settings, or puts them back to their defaults.
    void (*change)(Settings& settings, bool on);
    bool wantsLargeControls = false;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString description() const;
    /// Turning on a preset that is already on keeps the player's adjustments to it.
    void turn(Settings& settings, bool on) const;
};

[[nodiscard]] std::span<const Preset> presets();

} // namespace memorygame
