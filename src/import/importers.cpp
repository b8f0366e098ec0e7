// The list of importers. A new format is a file that defines its Importer, and a row here.

#include "memorygame/import/importer.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/platform/natural_order.h"

#include <QCoreApplication>
#include <QDir>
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

/// A deck's only part is no part.
void dropUselessParts(Reading& reading) {
    const qsizetype count = Deck{.entries = reading.entries}.parts().size();
    if (count > Deck::maxParts)
        reading.notes.append(ImportersText::tr("A deck can have at most 500 parts, so this one has none."));
    for (Entry& entry : reading.entries)
        entry.part = count == 0 || count > Deck::maxParts ? QString() : entry.part;
}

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

/// A few lists among many pictures are notes on them, unless they name those pictures.
QList<DeckSource> decksIn(const DeckSource& source, const Progress& progress) {
    if (!importerFor(source).takesManyFiles || !source.specialFileProblem().isEmpty())
        return {source};
    PictureFiles found = findPictureFiles(source.paths, Deck::maxPictures, progress);
    const QStringList patterns = fileFilters(false).first().section('(', -1).chopped(1).split(' ');
    found.others.removeIf([&](const QString& path) {
        return !QDir::match(patterns, QFileInfo(path).fileName()) || !QFileInfo(path).isFile();
    });
    std::ranges::sort(found.others, comesBefore);
    QList<DeckSource> lists;
    for (const QString& path : std::as_const(found.others))
        lists.append({.paths = {path}, .readOptions = source.readOptions});
    const auto namesPictures = [&](const DeckSource& list) {
        const Reading reading = readSource({.source = list, .progress = progress, .onlyLooks = true});
        return reading.preview && std::ranges::any_of(reading.entries, &Entry::hasPicture);
    };
    if (!lists.isEmpty() &&
        (found.pictures.size() < Deck::minEntries || std::ranges::any_of(lists, namesPictures)))
        return lists;
    return lists.size() < std::max<qsizetype>(1, found.pictures.size())
               ? QList{source}
               : lists << DeckSource{.paths = found.pictures};
}

Reading readSource(const ImportJob& job) {
    if (const QString problem = job.source.specialFileProblem(); !problem.isEmpty())
        return {.error = problem};
    const Importer& importer = importerFor(job.source);
    Reading reading = importer.read(job);
    dropUselessParts(reading);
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
        job.source.paths.isEmpty() ? DeckLibrary::Staging() : library.makeStagingFolder();
    if (!error.isEmpty())
        return {.error = ImportersText::tr("The deck cannot be saved: %1.").arg(error)};
    job.mediaFolder = folder ? folder->path() : QString();
    Reading reading = readSource(job);
    reading.folder = std::ranges::any_of(reading.entries, &Entry::hasMedia) ? folder : nullptr;
    return reading;
}

} // namespace memorygame
