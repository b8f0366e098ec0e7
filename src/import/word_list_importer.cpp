#include "memorygame/import/importer.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"

#include <QDir>

namespace memorygame {
namespace {

Reading readList(const ImportJob& job) {
    const DeckSource& source = job.source;
    const ReadOptions options = source.readOptions.value_or(ReadOptions());
    if (source.paths.isEmpty())
        return readWordList(source.pastedText.toUtf8(), options);
    const QString& path = source.paths.first();
    const disk::Contents file = disk::read(path, maxListBytes + 1);
    if (!file.error.isEmpty())
        return {.error =
                    Text::tr("%1 cannot be opened: %2.").arg(QDir::toNativeSeparators(path), file.error)};
    if (file.bytes.isEmpty())
        return {.error = Text::tr("The file is empty.")};
    const QString suffix = QFileInfo(path).suffix().toLower();
    return readWordList(file.bytes, options, suffix == "md" || suffix == "markdown");
}

} // namespace

extern constexpr Importer wordListImporter{
    .accepts = [](const DeckSource&) { return true; },
    .read = readList,
    .fileFilter = QT_TRANSLATE_NOOP("Importer", "Word lists (*.csv *.tsv *.txt *.md)"),
};

} // namespace memorygame
