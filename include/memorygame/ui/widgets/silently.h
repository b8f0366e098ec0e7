#pragma once

#include <functional>

namespace memorygame {

/// Makes a change without telling screen readers, which read names and texts afresh when they come to them.
/// Orca drops announcements once fifty events are waiting. And when it runs behind, it takes a caret that
/// moves in a dialog's first control for the focus, so that the dialog opens in silence.
void silently(const std::function<void()>& change);

} // namespace memorygame
