#pragma once

namespace memorygame {

/// Tells screen readers what our own widgets are. Call it once, before any is made.
void installAccessibleRoles();

} // namespace memorygame
