#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/zip_files.h"

namespace memorygame {

inline constexpr QLatin1String sharedDeckSuffix(".memorydeck");

struct SharingResult {
    /// A sentence, set if no file was written.
    QString error;
    /// What the file lacks, and why.
    QStringList notes;
};

/// Writes a library or built-in deck and its media into one file, which holds only what the cards use.
[[nodiscard]] SharingResult writeSharedDeck(const Deck& deck, const DeckLibrary& library, const QString& path,
                                            const Progress& progress = unwatched);

/// Returns why it failed, as a sentence, or nothing.
[[nodiscard]] QString writeZip(const QString& path, const QList<ZipFiles::Part>& parts,
                               const Progress& progress);

} // namespace memorygame
