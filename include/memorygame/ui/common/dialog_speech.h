#pragma once

class QWidget;

namespace memorygame {

class Announcer;

/// Supplies what Orca leaves unsaid in Qt's own controls: a combo box's value, the name of a password field,
/// and the current row of a list that takes the focus. And it keeps a field from being said more than once.
/// Call it once, when `dialog` is complete. It also serves the file choosers that `dialog` opens.
void speakSilentControls(QWidget* dialog, Announcer* announcer);

} // namespace memorygame
