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
        /// The source updates a deck of the library: they have the same origin or path, and share at least
        /// half of the smaller one's pairs or pictures.
        Update,
        /// The source matches a deck that came from a newer file, so the deck stays as it is.
        OlderFile,
        /// The source was shared from a deck of this library, which stays as it is.
        OwnFile
    };

    Kind kind = Kind::NewDeck;
    /// What was read. It is a list within the source, if that is a folder with one list.
    DeckSource source;
    /// Set if the source holds several decks, none of which has then been read.
    QList<DeckSource> several;
    Reading reading;
    /// The source as a deck of its own, whatever the kind.
    Deck newDeck;
    /// The matching deck of the library. It has no id for Kind::NewDeck.
    Deck stored;
    /// What becomes of `stored` unless the player says otherwise.
    DeckUpdate update;

    /// Slow, so call it in the background. A source without ReadOptions reuses those of its path if they fit.
    [[nodiscard]] static DeckImport read(const DeckLibrary& library, DeckSource source,
                                         const Progress& progress);

    /// What is to be saved unless the player says otherwise.
    [[nodiscard]] const Deck& result() const { return kind == Kind::NewDeck ? newDeck : update.deck; }
    /// Returns `newDeck` with this title and a new identity, so that it never updates another deck.
    [[nodiscard]] Deck named(const QString& title) const;
    /// Drops the pictures whose files have gone. They are kept by default, as they may be the last copies.
    void removeMissingPictures();
    /// A sentence on what saving result() does to the library's deck. Empty for a new deck.
    [[nodiscard]] QString news() const;
    /// Whether saving result() changes anything that a player can see of the library's deck.
    [[nodiscard]] bool changesDeck() const;
    /// Whether the player has to see the rows before they are played: there is doubt, and they are news.
    [[nodiscard]] bool needsChecking() const {
        return !reading.isCertain() && (kind == Kind::NewDeck || changesDeck());
    }
};

} // namespace memorygame
