#pragma once

#include <functional>

class QAbstractButton;
class QWidget;

namespace memorygame {

/// Makes a change without telling screen readers, which read names and texts afresh when they come to them.
/// Orca drops announcements once fifty events are waiting. And when it runs behind, it takes a caret that
/// moves in a dialog's first control for the focus, so that the dialog opens in silence.
void silently(const std::function<void()>& change);

/// After a silent change to the widget that has the focus, so that a screen reader which is asked where it is
/// does not answer from memory.
void refreshSilently(QWidget& widget);

/// Ticks or clears it, and sends no signal, so that `toggled` comes from the player alone. `clicked` will not
/// do for a box that can be ticked: it does not come when a screen reader's own command ticks it.
void showChecked(QAbstractButton& button, bool isChecked);

} // namespace memorygame
