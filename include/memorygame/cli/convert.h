#pragma once

#include "memorygame/decks/deck_library.h"

class QTextStream;

namespace memorygame {

struct CommandLine;
struct DeckSource;

/// Prints a source's entries to `out` and its notes to `err`, stores nothing, and returns the exit code.
[[nodiscard]] int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err);

/// Does what --export asks, stores nothing else, and returns the exit code.
[[nodiscard]] int exportFromCommandLine(const CommandLine& line, const DeckLibrary& library,
                                        QTextStream& err);

} // namespace memorygame
