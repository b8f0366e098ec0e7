#pragma once

#include "memorygame/decks/picture_import.h"

class QTextStream;

namespace memorygame {

/// Something the player has brought to make a deck of: files and folders, or pasted text.
struct DeckSource {
    QStringList paths;
    QString pastedText;
    /// For a word list, where the player has corrected the choice.
    std::optional<Separator> separator;

    /// Pasted text or one file that is not a picture. Anything else is read as pictures.
    [[nodiscard]] bool isWordList() const;
    /// The same for the same files, however their paths are written. Empty for pasted text.
    [[nodiscard]] QStringList identity() const;
    [[nodiscard]] QString suggestedTitle() const;

    /// Blocks until it is read. Fewer than `fewest` entries are an error. See readPictures() for `folder`.
    [[nodiscard]] PictureReading read(const QString& folder, const Progress& progress,
                                      int fewest = Deck::minEntries) const;
};

/// Prints a source's entries to `out` and its notes to `err`, stores nothing, and returns the exit code.
[[nodiscard]] int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err);

} // namespace memorygame
