#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// What becomes of a picture that its source no longer has.
enum class MissingPictures {
    /// It goes, like any other card, unless the player has changed it.
    FollowSource,
    Keep,
    Remove
};

/// A deck merged with what its source says now. Whatever the player has changed since the source was last
/// read stays, and everything else follows the source.
struct DeckUpdate {
    /// Numbers of entries.
    struct Counts {
        int added = 0;
        int corrected = 0;
        int swapped = 0;
        int removed = 0;
        /// As the player had them, though the source has changed or dropped them.
        int kept = 0;

        bool operator==(const Counts&) const = default;
    };

    Deck deck;
    Counts counts;
    /// How many of the deck's pictures the source had last time, and has no longer.
    int missingPictures = 0;

    /// An entry keeps its id while it is the same pair. `trustsIds` is as for matchEntries().
    [[nodiscard]] static DeckUpdate of(const Deck& deck, const QList<Entry>& read, const DeckAbout& about,
                                       MissingPictures missing, bool trustsIds);

    /// Such as "2 added, 1 corrected". Empty if no card was touched.
    [[nodiscard]] QString summary() const;
};

} // namespace memorygame
