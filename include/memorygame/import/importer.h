#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/import/deck_source.h"
#include "memorygame/import/reading.h"
#include "memorygame/platform/progress.h"

namespace memorygame {

struct ImportJob {
    DeckSource source;
    /// Where copies of pictures and sounds go. A copy's key is this folder's own name, a slash, and the
    /// copy's name. Empty when the source is only being checked.
    QString mediaFolder;
    Progress progress = unwatched;
    /// Fewer entries than this are an error.
    int fewest = Deck::minEntries;
    /// Whether rows are only read to see which files they name. A side's key is then that file's path.
    bool onlyLooks = false;
};

/// One format that decks can be read from. importers.cpp lists them all.
struct Importer {
    bool (*accepts)(const DeckSource& source);
    /// Blocks until it is done. A cancelled reading has no entries.
    Reading (*read)(const ImportJob& job);
    /// For a file chooser, as in "Word lists (*.csv)". Its translation's context is "Importer".
    const char* fileFilter;
    /// Whether the importer makes one deck of several files.
    bool takesManyFiles = false;
};

/// Returns the first importer that accepts the source. There always is one.
[[nodiscard]] const Importer& importerFor(const DeckSource& source);

/// The translated filters of the importers that take many files, or of those that take one.
[[nodiscard]] QStringList fileFilters(bool manyFiles);

/// One source for each deck that this one holds: several lists make several decks, and pictures one.
[[nodiscard]] QList<DeckSource> decksIn(const DeckSource& source, const Progress& progress);

[[nodiscard]] Reading readSource(const ImportJob& job);

/// Reads the source, and copies its pictures and sounds into a new staging folder of the library.
[[nodiscard]] Reading readSource(ImportJob job, const DeckLibrary& library);

} // namespace memorygame
