#include "memorygame/decks/picture_import.h"

#include "memorygame/decks/picture_files.h"
#include "memorygame/decks/picture_reader.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QImageWriter>
#include <QSaveFile>
#include <QThreadPool>

#include <atomic>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(PictureImport)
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
    QSaveFile file(path);
    QImageWriter writer(&file, image.hasAlphaChannel() ? "png" : "jpeg");
    writer.setQuality(image.hasAlphaChannel() ? -1 : jpegQuality);
    const bool written = file.open(QIODevice::WriteOnly) && writer.write(image) && file.commit();
    // Another thread may have got there first with an identical picture.
    return written || QFile::exists(path) ? QString() : file.errorString();
}

ImportedFile importFile(const QString& path, const QString& folder) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {.problem = Messages::tr("the file cannot be opened")};
    if (file.size() > Picture::maxBytes)
        return {.problem = Messages::tr("the file is larger than 100 MB")};
    const Picture picture = readPicture(file.readAll());
    if (!picture.problem.isEmpty())
        return {.problem = picture.problem};
    const QString copy = nameOfCopy(picture.image);
    return {.copy = copy,
            .size = picture.fullSize,
            .writeError = folder.isEmpty() ? QString() : writeCopy(picture.image, folder + '/' + copy)};
}

/// Empty if cancelled.
std::vector<ImportedFile> importFiles(const QStringList& paths, const QString& folder,
                                      const Progress& progress) {
    constexpr int mostThreads = 4; // each holds one whole file in memory
    const int total = static_cast<int>(paths.size());
    std::vector<ImportedFile> files(total);
    std::atomic<int> done = 0;
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostThreads));
    for (int index = 0; index < total; ++index) {
        pool.start([&, index] {
            if (progress(done, total)) {
                files[index] = importFile(paths[index], folder);
                ++done;
            }
        });
    }
    pool.waitForDone();
    return done == total && progress(total, total) ? files : std::vector<ImportedFile>();
}

QString skipNote(const QString& path, const QString& reason) {
    return Messages::tr("%1 was skipped: %2.").arg(QFileInfo(path).fileName(), reason);
}

} // namespace

PictureReading readPictures(const QStringList& paths, const QString& folder, const Progress& progress) {
    const PictureFiles found = findPictureFiles(paths, Deck::maxPictures, progress);
    if (found.pictures.size() > Deck::maxPictures)
        return {.reading = {.error = Messages::tr("There are more than 2,000 pictures. Choose fewer.")}};

    PictureReading result;
    Reading& reading = result.reading;
    DistinctNames names;
    QHash<QString, QString> originals;
    const std::vector<ImportedFile> files = importFiles(found.pictures, folder, progress);
    for (qsizetype index = 0; index < std::ssize(files); ++index) {
        const ImportedFile& file = files[index];
        const QString& path = found.pictures[index];
        if (!file.writeError.isEmpty())
            return {
                .reading = {.error = Messages::tr("The pictures cannot be saved: %1").arg(file.writeError)}};
        if (!file.problem.isEmpty()) {
            reading.notes.append(skipNote(path, file.problem));
        } else if (originals.contains(file.copy)) {
            reading.notes.append(
                skipNote(path, Messages::tr("it is the same as %1").arg(originals[file.copy])));
        } else {
            originals.insert(file.copy, QFileInfo(path).fileName());
            const QString key = QFileInfo(folder).fileName() + '/' + file.copy;
            reading.entries.append(Entry::of({Face::Kind::Picture, key, names.take(spokenName(path))}));
            result.sizes.append(file.size);
        }
    }
    for (const QString& path : found.others)
        reading.notes.append(skipNote(path, Messages::tr("it is not a picture")));
    return result;
}

} // namespace memorygame
