#include "memorygame/import/importer.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QDir>

namespace memorygame {
namespace {

Reading readList(const ImportJob& job) {
    const DeckSource& source = job.source;
    if (source.paths.isEmpty())
        return readWordList(source.pastedText.toUtf8(), job);
    const QString& path = source.paths.first();
    const disk::Contents file = disk::read(path, maxListBytes + 1);
    if (!file.error.isEmpty())
        return {.error =
                    Text::tr("%1 cannot be opened: %2.").arg(QDir::toNativeSeparators(path), file.error)};
    if (file.bytes.isEmpty())
        return {.error = Text::tr("The file is empty.")};
    return readWordList(file.bytes, job);
}

} // namespace

extern constexpr Importer wordListImporter{
    .accepts = [](const DeckSource&) { return true; },
    .read = readList,
    .fileFilter = QT_TRANSLATE_NOOP("Importer", "Word lists (*.csv *.tsv *.txt *.md)"),
};

} // namespace memorygame
