#pragma once

#include "memorygame/decks/shared_deck.h"
#include "memorygame/storage/people.h"

// A backup is one file with all that is stored, for moving to another computer.
// docs/reference/data-formats.md describes it. Both functions are slow, so call them in the background.

namespace memorygame {

inline constexpr QLatin1String backupSuffix(".memorybackup");
inline constexpr int backupVersion = 1;

[[nodiscard]] inline bool isBackup(const QStringList& paths) {
    return paths.size() == 1 && paths.first().endsWith(backupSuffix, Qt::CaseInsensitive);
}

/// Leaves out API keys, and whatever has been deleted or removed.
[[nodiscard]] SharingResult writeBackup(const People& people, const QString& path,
                                        const Progress& progress = unwatched);

/// What a backup has brought that was not here before.
struct Arrival {
    int people = 0;
    int decks = 0;
    int games = 0;
    /// Set if nobody had played here: the id of the person who was playing there.
    QString current;
    QStringList notes;
    /// A sentence, set if not all could be added.
    QString error;
};

/// Adds to what is here, and neither removes nor repeats anything, so that it can be called again after a
/// failure.
[[nodiscard]] Arrival addBackup(const People& people, const QString& path,
                                const Progress& progress = unwatched);

} // namespace memorygame
