#pragma once

#include <QtGlobal>

namespace memorygame {

/// Whether Qt itself tells a screen reader of the current item of a list, a table or a combo box, and of the
/// field in which a cell is typed.
inline constexpr bool qtSpeaksItems = QT_VERSION >= QT_VERSION_CHECK(6, 8, 0);

/// Tells screen readers what our own widgets are. Call it once, before any is made.
void installAccessibleRoles();

} // namespace memorygame
