#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/deck_update.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/import/reading.h"

namespace memorygame {

/// A source that has been read, and what it means for the library. Nothing is stored yet.
struct DeckImport {
    enum class Kind {
        NewDeck,
        /// It is plainly a deck of the library: from the same origin or path, and with at least half of the
        /// smaller one's pairs or pictures in both.
        Update,
        /// As for Update, but the deck has come from a newer file, and stays as it is.
        OlderFile,
        /// It was shared from a deck of this library, which stays as it is.
        OwnFile
    };

    Kind kind = Kind::NewDeck;
    Reading reading;
    /// The source as a deck of its own, whatever the kind.
    Deck newDeck;
    /// The library's deck. It has no id for Kind::NewDeck.
    Deck stored;
    /// What becomes of that deck unless the player says otherwise.
    DeckUpdate update;

    /// It belongs in the background. A source with no choice for its table gets the one that was last made
    /// for its path, if that fits.
    [[nodiscard]] static DeckImport read(const DeckLibrary& library, DeckSource source,
                                         const Progress& progress);

    /// What is to be saved unless the player says otherwise.
    [[nodiscard]] const Deck& result() const { return kind == Kind::NewDeck ? newDeck : update.deck; }
    /// A deck of its own, here and for all whom it is shared with.
    [[nodiscard]] Deck named(const QString& title) const;
    /// For picture files. They are kept by default, because the library may hold the last copies.
    void removeMissingPictures();
    /// A sentence on what saving result() does to the library's deck. Empty for a new deck.
    [[nodiscard]] QString news() const;
    /// Whether saving result() changes anything that a player can see of the library's deck.
    [[nodiscard]] bool changesDeck() const;
};

} // namespace memorygame
