#pragma once

#include <QStringList>

class QTextStream;

namespace memorygame {

struct CommandLine;
struct DeckSource;
struct Locations;

/// Prints the entries of a source's decks to `out` and their notes to `err`, stores nothing, and returns the
/// exit code. `parts` are as they were typed.
[[nodiscard]] int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err,
                            const QStringList& parts = {});

/// Does what --export asks, stores nothing else, and returns the exit code.
[[nodiscard]] int exportFromCommandLine(const CommandLine& line, const Locations& locations,
                                        QTextStream& err);

} // namespace memorygame
