#pragma once

namespace memorygame {

// A focus ring would puzzle a player who only points, so it shows from a key press until the next click.

/// Call it once, when there is an application.
void watchKeyboardUse();
[[nodiscard]] bool isKeyboardInUse();

} // namespace memorygame
