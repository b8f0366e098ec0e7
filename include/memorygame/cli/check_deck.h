#pragma once

#include "memorygame/import/deck_source.h"

class QTextStream;

namespace memorygame {

/// Prints a source's entries to `out` and its notes to `err`, stores nothing, and returns the exit code.
[[nodiscard]] int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err);

} // namespace memorygame
