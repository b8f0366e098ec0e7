#pragma once

#include "memorygame/paint/card_pages.h"
#include "memorygame/session/options.h"

namespace memorygame {

struct CommandLine {
    Options options;
    /// What --help or --version prints.
    QString reply;
    /// One line that names a bad option or value.
    QString error;
    std::optional<QString> deckToCheck;
    /// The file that the options' deck or paths, or a backup, are to be written to.
    QString exportTo;
    PrintOptions printing;
    /// The game that an exported page or shared deck opens into.
    Opening opening;
};

/// `arguments` begins with the program's name.
[[nodiscard]] CommandLine parseCommandLine(const QStringList& arguments, const DeckLibrary& library);

} // namespace memorygame
