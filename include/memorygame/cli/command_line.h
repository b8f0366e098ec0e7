#pragma once

#include "memorygame/session/options.h"

namespace memorygame {

class DeckLibrary;

struct CommandLine {
    Options options;
    /// What --help or --version prints.
    QString reply;
    /// One line that names a bad option or value.
    QString error;
    std::optional<QString> deckToCheck;
    /// The file that the options' deck or paths are to be written to.
    QString exportTo;
    /// The size of a PDF's cards: 0 for small, 1 for medium and 2 for large.
    int cardSize = 1;
    bool printsBacks = false;
};

/// `arguments` begins with the program's name.
[[nodiscard]] CommandLine parseCommandLine(const QStringList& arguments, const DeckLibrary& library);

} // namespace memorygame
