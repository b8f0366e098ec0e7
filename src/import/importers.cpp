// The list of importers. A new format is a file that defines its Importer, and a row here.

#include "memorygame/import/importer.h"

#include <QCoreApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <array>

namespace memorygame {

extern const Importer deckFolderImporter, pictureImporter, packageImporter, wordListImporter;

namespace {

/// The last accepts anything, because a word list can have any name.
constexpr std::array allImporters{&deckFolderImporter, &pictureImporter, &packageImporter, &wordListImporter};

struct ImportersText {
    Q_DECLARE_TR_FUNCTIONS(Importer)
};

} // namespace

const Importer& importerFor(const DeckSource& source) {
    return **std::ranges::find_if(allImporters, [&](const Importer* row) { return row->accepts(source); });
}

QStringList fileFilters(bool manyFiles) {
    QStringList filters;
    for (const Importer* row : allImporters) {
        if (row->takesManyFiles == manyFiles)
            filters.prepend(ImportersText::tr(row->fileFilter));
    }
    QStringList patterns;
    for (const QString& filter : std::as_const(filters))
        patterns.append(filter.section('(', -1).chopped(1));
    if (filters.size() > 1)
        filters.prepend(ImportersText::tr("Lists, spreadsheets and decks (%1)").arg(patterns.join(' ')));
    return filters;
}

Reading readSource(const ImportJob& job) {
    if (const QString problem = job.source.specialFileProblem(); !problem.isEmpty())
        return {.error = problem};
    const Importer& importer = importerFor(job.source);
    Reading reading = importer.read(job);
    if (const int count = static_cast<int>(reading.entries.size());
        reading.error.isEmpty() && count < job.fewest) {
        reading.error = importer.takesManyFiles
                            ? ImportersText::tr("Found %n usable picture(s).", nullptr, count)
                            : ImportersText::tr("Found %n usable row(s).", nullptr, count);
        reading.error += ' ' + ImportersText::tr("A deck needs at least two.");
    }
    return reading;
}

Reading readSource(ImportJob job, const DeckLibrary& library) {
    const auto [folder, error] =
        importerFor(job.source).copiesMedia ? library.makeStagingFolder() : DeckLibrary::Staging();
    if (!error.isEmpty())
        return {.error = ImportersText::tr("The deck cannot be saved: %1.").arg(error)};
    job.mediaFolder = folder ? folder->path() : QString();
    Reading reading = readSource(job);
    reading.folder = reading.entries.isEmpty() ? nullptr : folder;
    return reading;
}

} // namespace memorygame
