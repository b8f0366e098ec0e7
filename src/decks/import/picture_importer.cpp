#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/import/importer.h"
#include "memorygame/decks/import/picture_files.h"
#include "memorygame/decks/import/picture_reader.h"
#include "memorygame/disk/background.h"
#include "memorygame/disk/files.h"

#include <QBuffer>
#include <QCoreApplication>
#include <QCryptographicHash>
#include <QFileInfo>

namespace memorygame {
namespace {

struct PictureImporterText {
    Q_DECLARE_TR_FUNCTIONS(PictureImporter)
};

struct ImportedFile {
    QString copy;
    QSize size;
    QString problem;
    /// Set when the copy could not be written, which spoils the whole import.
    QString writeError;
};

/// From the pixels, so that pictures that look the same share it, whatever their format or metadata.
QString nameOfCopy(const QImage& image) {
    QCryptographicHash hash(QCryptographicHash::Blake2b_160);
    hash.addData(QByteArray::number(image.width()) + ' ');
    hash.addData(QByteArrayView(image.constBits(), image.sizeInBytes()));
    return hash.result().toHex() + (image.hasAlphaChannel() ? ".png" : ".jpg");
}

QString writeCopy(const QImage& image, const QString& path) {
    constexpr int jpegQuality = 88;
    QBuffer encoded;
    if (!(image.hasAlphaChannel() ? image.save(&encoded, "png") : image.save(&encoded, "jpeg", jpegQuality)))
        return PictureImporterText::tr("Qt's JPEG plugin is missing");
    return disk::write(path, encoded.data());
}

ImportedFile importFile(const QString& path, const QString& folder) {
    if (QFileInfo(path).size() > Picture::maxBytes)
        return {.problem = PictureImporterText::tr("the file is larger than 100 MB")};
    const disk::Contents file = disk::read(path, Picture::maxBytes);
    if (!file.error.isEmpty())
        return {.problem = PictureImporterText::tr("the file cannot be opened (%1)").arg(file.error)};
    const Picture picture = readPicture(file.bytes);
    if (!picture.problem.isEmpty())
        return {.problem = picture.problem};
    const QString copy = nameOfCopy(picture.image);
    return {.copy = copy,
            .size = picture.fullSize,
            .writeError = folder.isEmpty() ? QString() : writeCopy(picture.image, folder + '/' + copy)};
}

/// Stops after a file whose copy cannot be written. Empty if cancelled.
QList<ImportedFile> importFiles(const QStringList& paths, const ImportJob& job) {
    constexpr int mostThreads = 4; // each holds one whole file in memory
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostThreads));
    QList<QFuture<ImportedFile>> futures;
    for (const QString& path : paths)
        futures.append(runOn(pool, [&](const Progress&) { return importFile(path, job.mediaFolder); }));
    QList<ImportedFile> files;
    bool wanted = true;
    while (wanted && files.size() < paths.size() && (files.isEmpty() || files.last().writeError.isEmpty())) {
        files.append(futures[files.size()].result());
        wanted = job.progress(static_cast<int>(files.size()), static_cast<int>(paths.size()));
    }
    pool.clear();
    return wanted ? files : QList<ImportedFile>();
}

QString skipNote(const QString& path, const QString& reason) {
    return PictureImporterText::tr("%1 was skipped: %2.").arg(QFileInfo(path).fileName(), reason);
}

Reading readPictures(const ImportJob& job) {
    const PictureFiles found = findPictureFiles(job.source.paths, Deck::maxPictures, job.progress);
    if (found.pictures.size() > Deck::maxPictures)
        return {.error = PictureImporterText::tr("There are more than 2,000 pictures. Choose fewer.")};

    Reading reading;
    DistinctNames names;
    QHash<QString, QString> originals;
    const QList<ImportedFile> files = importFiles(found.pictures, job);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const ImportedFile& file = files[index];
        const QString& path = found.pictures[index];
        if (!file.writeError.isEmpty())
            return {.error =
                        PictureImporterText::tr("The pictures cannot be saved: %1.").arg(file.writeError)};
        if (!file.problem.isEmpty()) {
            reading.notes.append(skipNote(path, file.problem));
        } else if (originals.contains(file.copy)) {
            reading.notes.append(
                skipNote(path, PictureImporterText::tr("it is the same as %1").arg(originals[file.copy])));
        } else {
            originals.insert(file.copy, QFileInfo(path).fileName());
            const MediaKey key = QFileInfo(job.mediaFolder).fileName() + '/' + file.copy;
            reading.entries.append(Entry::of({.name = names.take(spokenName(path)), .picture = key}));
            reading.sizes.append(file.size);
        }
    }
    for (const QString& path : found.others)
        reading.notes.append(skipNote(path, PictureImporterText::tr("it is not a picture")));
    return reading;
}

bool isPictures(const DeckSource& source) {
    const QStringList& paths = source.paths;
    return paths.size() > 1 ||
           (paths.size() == 1 && (QFileInfo(paths[0]).isDir() || hasPictureSuffix(paths[0])));
}

} // namespace

extern constexpr Importer pictureImporter{
    .accepts = isPictures,
    .read = readPictures,
    .fileFilter = QT_TRANSLATE_NOOP("Importer", "Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg)"),
    .copiesMedia = true,
    .takesManyFiles = true,
};

} // namespace memorygame
