#pragma once

#include <functional>

class QAbstractButton;
class QWidget;

namespace memorygame {

/// Makes a change without telling screen readers, which read names and texts afresh when they come to them.
/// Orca drops announcements once fifty events are waiting. And when it runs behind, it takes a caret that
/// moves in a dialog's first control for the focus, so that the dialog opens in silence.
void silently(const std::function<void()>& change);

/// Call this after silently changing the focused widget, so that a screen reader drops what it has cached.
void refreshSilently(QWidget& widget);

/// Sets the tick without a signal, so that `toggled` comes only from the player. Listening to `clicked`
/// instead would miss a screen reader's own command to tick a box.
void showChecked(QAbstractButton& button, bool isChecked);

} // namespace memorygame
