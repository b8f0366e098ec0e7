#pragma once

#include "memorygame/media/clip.h"

#include <QString>

#include <optional>

namespace memorygame {

/// Gives "sounds/bell.wav" for "bell". Stored games hold this key, but the sound is synthesised, not a file.
[[nodiscard]] QString builtInSoundKey(const QString& name);

/// Empty unless the key comes from builtInSoundKey().
[[nodiscard]] std::optional<Clip> builtInSound(const QString& key);

} // namespace memorygame
