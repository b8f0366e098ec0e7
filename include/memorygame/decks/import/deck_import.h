#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/import/deck_source.h"
#include "memorygame/decks/import/deck_update.h"
#include "memorygame/decks/import/reading.h"

namespace memorygame {

/// A source that has been read, beside the deck that it is to make or update. Nothing is stored yet.
struct DeckImport {
    /// The deck to be replaced, or a new one with a title and no cards.
    Deck deck;
    Reading reading;
    /// Whether the source is picture files, of which the library may hold the last copies.
    bool isOfPictures = false;
    /// Holds the copies of its pictures and sounds.
    std::shared_ptr<QTemporaryDir> folder;

    /// It belongs in the background. A source with no choice for its table gets the one that its deck has.
    [[nodiscard]] static DeckImport read(const DeckLibrary& library, DeckSource source,
                                         const Progress& progress);

    /// How many of the deck's pictures the player must be asked about.
    [[nodiscard]] int missingPictures() const;
    /// What is to be saved.
    [[nodiscard]] Deck result(MissingPictures missing) const;
};

} // namespace memorygame
