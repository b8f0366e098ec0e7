#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// What becomes of a picture that has gone from its source.
enum class MissingPictures {
    /// The picture is removed like any other card, unless the player has changed it.
    FollowSource,
    Keep,
    Remove
};

/// A deck merged with what its source says now. Whatever the player has changed since the source was last
/// read stays, and everything else follows the source.
struct DeckUpdate {
    /// How many entries the update affects in each way.
    struct Counts {
        int added = 0;
        int corrected = 0;
        int swapped = 0;
        int removed = 0;
        /// Entries that keep the player's version, though the source has changed or dropped them.
        int kept = 0;

        bool operator==(const Counts&) const = default;
    };

    Deck deck;
    Counts counts;
    /// How many of the deck's pictures have gone from the source since it was last read.
    int missingPictures = 0;

    /// An entry keeps its id while it is the same pair. `trustsIds` is as for matchEntries().
    [[nodiscard]] static DeckUpdate of(const Deck& deck, const QList<Entry>& read, const DeckAbout& about,
                                       MissingPictures missing, bool trustsIds);

    /// Gives a text such as "2 added, 1 corrected". Empty if no card was touched.
    [[nodiscard]] QString summary() const;
};

} // namespace memorygame
