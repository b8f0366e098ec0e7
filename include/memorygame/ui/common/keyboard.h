#pragma once

namespace memorygame {

/// Installs the filters that every key passes through. Call it once, when there is an application.
void watchKeyboard();

/// Call it after installing another filter of keys on the application, because the last one installed is
/// asked first.
void filterRepeatsFirst();

/// From a key press until the next click. A focus ring shows only then, since it would puzzle a player who
/// only points.
[[nodiscard]] bool isKeyboardInUse();

} // namespace memorygame
