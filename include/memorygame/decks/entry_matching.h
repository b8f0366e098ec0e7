#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// Links an entry that has just been read to the earlier entry that it stands for.
struct EntryMatch {
    enum Kind {
        None,
        /// The same pair, or the same photo.
        Same,
        /// The same pair, apart from a typing mistake.
        Corrected,
        /// A different pair, which shares a side that no other entry has.
        OneSide
    };

    Kind kind = None;
    qsizetype earlier = -1;
};

/// Returns a match for each of `read`, and uses no earlier entry twice. With `trustsIds`, entries with equal
/// ids match even if the picture has been replaced.
[[nodiscard]] QList<EntryMatch> matchEntries(const QList<Entry>& earlier, const QList<Entry>& read,
                                             bool trustsIds);

} // namespace memorygame
