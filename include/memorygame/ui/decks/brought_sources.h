#pragma once

#include "memorygame/import/deck_source.h"

class QDropEvent;
class QMimeData;

// Sources that arrive by a drop or through the clipboard.

namespace memorygame {

/// The files or text in `data`. Empty if it has neither.
[[nodiscard]] std::optional<DeckSource> sourceIn(const QMimeData* data);

/// The files or text on the clipboard. Empty if there are neither.
[[nodiscard]] std::optional<DeckSource> sourceOnClipboard();
[[nodiscard]] QString nothingToPaste();

/// Accepts a drag or drop and returns its source. It always copies, as a move makes the sender delete files.
std::optional<DeckSource> acceptAsCopy(QDropEvent& event);

} // namespace memorygame
