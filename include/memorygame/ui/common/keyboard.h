#pragma once

namespace memorygame {

/// Installs the filters that every key passes through. Call it once, when there is an application.
void watchKeyboard();

/// Call this after installing another key filter on the application, because Qt asks the newest filter first.
void filterRepeatsFirst();

/// True from a key press until the next click. Focus rings show only then, as they puzzle mouse players.
[[nodiscard]] bool isKeyboardInUse();

} // namespace memorygame
