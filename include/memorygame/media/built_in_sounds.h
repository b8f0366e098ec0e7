#pragma once

#include "memorygame/media/clip.h"

#include <QString>

#include <optional>

namespace memorygame {

/// "sounds/bell.wav" for "bell". Stored games keep it. There is no such file: the sound is made on the spot.
[[nodiscard]] QString builtInSoundKey(const QString& name);

/// Empty for any other key.
[[nodiscard]] std::optional<Clip> builtInSound(const QString& key);

} // namespace memorygame
