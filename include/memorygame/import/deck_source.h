#pragma once

#include "memorygame/decks/read_options.h"

#include <QStringList>

#include <optional>

namespace memorygame {

/// Something the player has brought to make a deck of: files and folders, or pasted text.
struct DeckSource {
    QStringList paths;
    QString pastedText;
    /// For a table, where the player has said how it is to be read.
    std::optional<ReadOptions> readOptions;

    /// The same for the same files, however their paths are written. Empty for pasted text.
    [[nodiscard]] QStringList identity() const;
    /// The name of its one file, or of the folder that it is or lies in.
    [[nodiscard]] QString suggestedTitle() const;
    /// A sentence that names a path which is a pipe, a device or the like. Empty if there is none.
    [[nodiscard]] QString specialFileProblem() const;
};

} // namespace memorygame
