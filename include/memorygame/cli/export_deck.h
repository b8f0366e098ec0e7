#pragma once

#include "memorygame/decks/deck_library.h"

class QTextStream;

namespace memorygame {

struct CommandLine;

/// Does what --export asks, stores nothing else, and returns the exit code.
[[nodiscard]] int exportFromCommandLine(const CommandLine& line, const DeckLibrary& library,
                                        QTextStream& err);

} // namespace memorygame
