#pragma once

namespace memorygame {

/// Leaves the application's font alone if it is this large already.
void raiseFontTo(int points);

/// With large text.
void setLargeControls(bool large);

/// The least width and height of a control, in pixels.
[[nodiscard]] int smallestControl();

} // namespace memorygame
