#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/paint/card_sheets.h"

class QTextStream;

namespace memorygame {

struct CommandLine;

/// The sheets of a deck whose pictures are in this library.
[[nodiscard]] CardSheets sheetsOf(const Deck& deck, const DeckLibrary& library, const PrintOptions& options);

/// Does what --export asks, stores nothing else, and returns the exit code.
[[nodiscard]] int exportFromCommandLine(const CommandLine& line, const DeckLibrary& library,
                                        QTextStream& err);

} // namespace memorygame
