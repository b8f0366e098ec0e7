#include "memorygame/decks/distinct_names.h"
#include "memorygame/import/other_formats.h"
#include "memorygame/import/package.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QDir>

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

struct PackageFormat {
    const char* mainFile;
    Reading (*read)(Package&);
};

/// A format is known by what the archive holds, whatever it is called.
constexpr std::array packageFormats{
    PackageFormat{"deck.json", readSharedDeck},   PackageFormat{"xl/workbook.xml", readXlsx},
    PackageFormat{"content.xml", readOds},        PackageFormat{"collection.anki21b", readAnki},
    PackageFormat{"collection.anki21", readAnki}, PackageFormat{"collection.anki2", readAnki},
    PackageFormat{"h5p.json", readH5p},           PackageFormat{"game.xml", readSugar},
    PackageFormat{"word/document.xml", readDocx},
};

/// Presents a deck's folder as an archive, wherever the folder has been copied to.
class FolderArchive : public Archive {
public:
    explicit FolderArchive(const QFileInfo& deckFile)
        : m_files(deckFile.dir().entryInfoList(QDir::Files | QDir::NoSymLinks)) {
        m_files.removeIf([](const QFileInfo& file) {
            return file.suffix() != "jpg" && file.suffix() != "png" && !hasSoundSuffix(file.fileName());
        });
        m_files.prepend(deckFile);
    }

    [[nodiscard]] qint64 fileCount() const override { return m_files.size(); }

    [[nodiscard]] File file(qint64 index) const override {
        return {index == 0 ? "deck.json" : m_files[index].fileName(), m_files[index].size()};
    }

    [[nodiscard]] Pieces open(qint64 index) const override {
        return [contents = disk::read(m_files[index].filePath(), Package::maxPartBytes + 1)]() mutable {
            return Piece{std::exchange(contents.bytes, {}), contents.error};
        };
    }

private:
    QFileInfoList m_files;
};

QByteArray startOf(const QString& path) {
    constexpr qint64 enoughToTell = 4096;
    return disk::read(path, enoughToTell).bytes;
}

bool isZip(const QByteArray& start) {
    return start.startsWith("PK\x03\x04") || start.startsWith("PK\x05\x06");
}

bool isOldOffice(const QByteArray& start) {
    return start.startsWith("\xD0\xCF\x11\xE0");
}

bool isPackage(const DeckSource& source) {
    if (source.paths.size() != 1 || !QFileInfo(source.paths.first()).isFile())
        return false;
    const QByteArray start = startOf(source.paths.first());
    const QString suffix = QFileInfo(source.paths.first()).suffix().toLower();
    // Some programs save a list of plain text under a spreadsheet's name.
    return isZip(start) || isOldOffice(start) ||
           QStringList{"memorydeck", "apkg", "colpkg", "h5p", "docx", "zip"}.contains(suffix);
}

Reading readZip(const ImportJob& job) {
    const ZipFiles::Opened opened = openZip(job.source.paths.first());
    return opened.archive ? readPackage(*opened.archive, job) : Reading{.error = opened.error};
}

QFileInfo deckFileAt(const QString& path) {
    return QFileInfo(QFileInfo(path).isDir() ? path + "/deck.json" : path);
}

bool isDeckFolder(const DeckSource& source) {
    const QFileInfo file = deckFileAt(source.paths.value(0));
    if (source.paths.size() != 1 || !file.isFile() ||
        !(file.suffix() == "json" || file.fileName().startsWith("deck.json")))
        return false;
    const QByteArray start = startOf(file.filePath());
    return file.fileName().startsWith("deck.json") ||
           (start.trimmed().startsWith('{') && start.contains("\"cards\"") &&
            disk::read(file.filePath(), maxListBytes).bytes.contains("\"version\""));
}

Reading readDeckFolder(const ImportJob& job) {
    return readPackage(FolderArchive(deckFileAt(job.source.paths.first())), job);
}

/// Other programs often leave their pictures with one name, or with none.
void namePicturesDistinctly(QList<Entry>& entries) {
    DistinctNames names;
    for (Entry& entry : entries) {
        if (!entry.front.isPictorial())
            continue;
        const bool alike = entry.front == entry.back;
        entry.front.name = names.take(entry.front.name);
        if (alike)
            entry.back = entry.front;
    }
}

} // namespace

ZipFiles::Opened openZip(const QString& path) {
    if (const QString error = disk::read(path, 1).error; !error.isEmpty())
        return {.error = Text::tr("%1 cannot be opened: %2.").arg(QDir::toNativeSeparators(path), error)};
    if (QFileInfo(path).size() == 0)
        return {.error = Text::tr("The file is empty.")};
    if (isOldOffice(startOf(path)))
        return {
            .error = Text::tr(
                "This file is encrypted with a password, or is in an old Office format such as .xls or .doc. "
                "Save it as .xlsx or .docx without a password, or as CSV UTF-8.")};
    if (const QString problem = otherFormatProblem(startOf(path), {}); !problem.isEmpty())
        return {.error = problem};
    const Plugin plugin = loadPlugin(PluginId::Zip);
    const auto* zip = qobject_cast<ZipFiles*>(plugin.object);
    if (!zip)
        return {.error = plugin.problem};
    ZipFiles::Opened opened = zip->open(path);
    if (!opened.archive)
        opened.error = Text::tr("The file is damaged or cut off: it cannot be opened as a zip archive (%1).")
                           .arg(opened.error);
    return opened;
}

Reading readPackage(const Archive& archive, const ImportJob& job) {
    Package package(archive, job);
    const auto* format = std::ranges::find_if(
        packageFormats, [&](const PackageFormat& row) { return package.has(row.mainFile); });
    if (format == packageFormats.end()) {
        package.fail(Text::tr("This archive is not a Memory Game deck, a spreadsheet, a Word document, or a "
                              "deck from Anki, H5P or Sugar. "
                              "If it holds pictures or a list, unpack it first."));
    }
    Reading reading = package.goesOn() ? format->read(package) : Reading();
    if (reading.entries.size() > Deck::maxRows)
        package.fail(Text::tr("The deck has more than 20,000 entries."));
    if (!package.error().isEmpty())
        return {.error = package.error()};
    if (format->read != readSharedDeck) // whose maker has chosen its names
        namePicturesDistinctly(reading.entries);
    reading.notes += package.notes();
    return reading;
}

extern constexpr Importer packageImporter{
    .accepts = isPackage,
    .read = readZip,
    .fileFilter = QT_TRANSLATE_NOOP(
        "Importer",
        "Spreadsheets, documents and decks (*.xlsx *.ods *.docx *.memorydeck *.apkg *.h5p *.zip)"),
};

extern constexpr Importer deckFolderImporter{
    .accepts = isDeckFolder,
    .read = readDeckFolder,
    .fileFilter = QT_TRANSLATE_NOOP("Importer", "Decks from the library (deck.json)"),
};

} // namespace memorygame
