#pragma once

#include "memorygame/import/deck_source.h"

class QDropEvent;
class QMimeData;

// Sources that arrive by a drop or through the clipboard.

namespace memorygame {

/// Its files or its text. Empty if it has neither.
[[nodiscard]] std::optional<DeckSource> sourceIn(const QMimeData* data);

/// The files or text on the clipboard. Empty if there are neither.
[[nodiscard]] std::optional<DeckSource> sourceOnClipboard();
[[nodiscard]] QString nothingToPaste();

/// Accepts a drag or drop that holds a source, and returns that. Always as a copy: after a move, the sender
/// deletes its files.
std::optional<DeckSource> acceptAsCopy(QDropEvent& event);

} // namespace memorygame
