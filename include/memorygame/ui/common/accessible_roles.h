#pragma once

#include <QtGlobal>

namespace memorygame {

/// Whether Qt itself tells screen readers of the current item in a view or combo box, and of a cell's editor.
inline constexpr bool qtSpeaksItems = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);

/// Tells screen readers what our own widgets are. Call it once, before any is made.
void installAccessibleRoles();

} // namespace memorygame
