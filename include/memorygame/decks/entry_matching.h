#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// Which earlier entry one that has just been read stands for.
struct EntryMatch {
    enum Kind {
        None,
        /// The same pair, or the same photo.
        Same,
        /// The same pair but for a slip of the pen.
        Corrected,
        /// Another pair, with a side that only these two have.
        OneSide
    };

    Kind kind = None;
    qsizetype earlier = -1;
};

/// One match for each of `read`, and no earlier entry twice. `trustsIds` says that an entry with an earlier
/// one's id comes from that one, even if its picture is another now.
[[nodiscard]] QList<EntryMatch> matchEntries(const QList<Entry>& earlier, const QList<Entry>& read,
                                             bool trustsIds);

} // namespace memorygame
