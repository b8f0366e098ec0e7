#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/storage/history_file.h"
#include "memorygame/storage/people.h"

namespace memorygame {

/// Something that was deleted, replaced or cleared, and can still be had back. Its functions go to the disk,
/// and may be called from any thread.
struct Restorable {
    struct Outcome {
        bool succeeded = false;
        /// A sentence for the player.
        QString text;
    };

    /// "Holiday", "Scores".
    QString title;
    /// "Deleted deck, 20 pairs".
    QString detail;
    QDateTime since;
    std::function<Outcome()> restore;
    std::function<Outcome()> removeForGood;
};

/// Lists the latest first. This reads every kept file, so call it in the background.
[[nodiscard]] QList<Restorable> findRestorable(const DeckLibrary& library, const HistoryFile& history,
                                               const People& people);

} // namespace memorygame
