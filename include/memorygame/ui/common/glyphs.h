#pragma once

#include <QIcon>

namespace memorygame {

/// Signs for the buttons that a player who cannot read needs. Play and Again are for a main button.
enum class Glyph { Play, Again, Back, Up, Down, Pause, Bigger, Lock, Globe, Sound, Record, Stop };

/// Drawn when it is shown, in the theme of that moment.
[[nodiscard]] QIcon glyphIcon(Glyph glyph);

} // namespace memorygame
