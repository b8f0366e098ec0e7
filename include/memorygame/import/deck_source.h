#pragma once

#include "memorygame/decks/read_options.h"

#include <QStringList>

#include <optional>

namespace memorygame {

/// Something the player has brought to make a deck of: files and folders, or pasted text.
struct DeckSource {
    QStringList paths;
    QString pastedText;
    /// Set if the player has said how a list or a sheet is to be read.
    std::optional<ReadOptions> readOptions;

    /// The canonical paths, sorted, so that the same files compare equal. Empty for pasted text.
    [[nodiscard]] QStringList identity() const;
    /// The name of a single file or folder, or else of the folder that holds the files.
    [[nodiscard]] QString suggestedTitle() const;
    /// A sentence that names a path which is a pipe, a device or the like. Empty if there is none.
    [[nodiscard]] QString specialFileProblem() const;
};

} // namespace memorygame
