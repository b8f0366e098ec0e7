#pragma once

#include "memorygame/decks/deck_library.h"

namespace memorygame {

inline constexpr QLatin1String sharedDeckSuffix(".memorydeck");

struct SharingResult {
    /// A sentence, if no file was written.
    QString error;
    /// What the file lacks, and why.
    QStringList notes;
};

/// Writes a deck of the library, or a built-in one, with its media into one file. That holds only what
/// its cards show and play.
[[nodiscard]] SharingResult writeSharedDeck(const Deck& deck, const DeckLibrary& library, const QString& path,
                                            const Progress& progress = unwatched);

} // namespace memorygame
