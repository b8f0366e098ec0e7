#include "memorygame/decks/distinct_names.h"
#include "memorygame/decks/media_store.h"
#include "memorygame/import/importer.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/platform/background.h"
#include "memorygame/platform/text.h"

#include <QDir>
#include <QSet>

namespace memorygame {
namespace {

struct ImportedFile {
    MediaStore::Added picture;
    MediaStore::Added sound;

    [[nodiscard]] QString writeError() const {
        return picture.writeError.isEmpty() ? sound.writeError : picture.writeError;
    }
};

QString withoutSuffix(const QFileInfo& file) {
    return file.absoluteDir()
        .filePath(file.completeBaseName())
        .toCaseFolded()
        .normalized(QString::NormalizationForm_C);
}

/// For each picture, the sound file beside it that has its name, or nothing.
QStringList soundsBeside(const QStringList& pictures) {
    QSet<QString> folders;
    QHash<QString, QString> found;
    QStringList sounds;
    for (const QString& picture : pictures) {
        const QDir folder = QFileInfo(picture).absoluteDir();
        for (const QFileInfo& file :
             folders.contains(folder.path()) ? QFileInfoList() : folder.entryInfoList(QDir::Files)) {
            if (hasSoundSuffix(file.fileName()))
                found.insert(withoutSuffix(file), file.absoluteFilePath());
        }
        folders.insert(folder.path());
        sounds.append(found.value(withoutSuffix(QFileInfo(picture))));
    }
    return sounds;
}

/// Stops after a file whose copy cannot be written. Empty if cancelled.
QList<ImportedFile> importFiles(const QStringList& paths, const QStringList& sounds, const ImportJob& job) {
    constexpr int mostThreads = 4; // each holds one whole file in memory
    QThreadPool pool;
    pool.setMaxThreadCount(std::min(QThread::idealThreadCount(), mostThreads));
    QList<QFuture<ImportedFile>> futures;
    const MediaStore store(job.mediaFolder);
    for (qsizetype index = 0; index < paths.size(); ++index) {
        futures.append(runOn(pool, [&, index](const Progress&) {
            const QString& sound = sounds[index];
            return ImportedFile{store.addPictureFile(paths[index]),
                                sound.isEmpty() ? MediaStore::Added() : store.addSoundFile(sound)};
        }));
    }
    QList<ImportedFile> files;
    bool wanted = true;
    while (wanted && files.size() < paths.size() &&
           (files.isEmpty() || files.last().writeError().isEmpty())) {
        files.append(futures[files.size()].result());
        wanted = job.progress(static_cast<int>(files.size()), static_cast<int>(paths.size()));
    }
    pool.clear();
    pool.waitForDone();
    return wanted ? files : QList<ImportedFile>();
}

QString skipNote(const QString& path, const QString& reason) {
    return Text::tr("%1 was skipped: %2.").arg(QFileInfo(path).fileName(), reason);
}

Reading readPictures(const ImportJob& job) {
    const PictureFiles found = findPictureFiles(job.source.paths, Deck::maxPictures, job.progress);
    if (found.pictures.size() > Deck::maxPictures)
        return {.error = Text::tr("There are more than 2,000 pictures. Choose fewer.")};

    Reading reading;
    DistinctNames names;
    QHash<QString, QString> originals;
    const QStringList sounds = soundsBeside(found.pictures);
    const QList<ImportedFile> files = importFiles(found.pictures, sounds, job);
    for (qsizetype index = 0; index < files.size(); ++index) {
        const auto& [picture, sound] = files[index];
        const QString& path = found.pictures[index];
        if (const QString error = files[index].writeError(); !error.isEmpty())
            return {.error = error};
        if (picture.key.isEmpty() || originals.contains(picture.key)) {
            reading.notes.append(skipNote(
                path, picture.key.isEmpty() ? picture.problem
                                            : Text::tr("it is the same as %1").arg(originals[picture.key])));
            continue;
        }
        originals.insert(picture.key, QFileInfo(path).fileName());
        reading.entries.append(
            Entry::of({.name = names.take(spokenName(path)), .picture = picture.key, .sound = sound.key}));
        reading.sizes.append(picture.size);
        if (!picture.problem.isEmpty())
            reading.notes.append(Text::tr("%1 was kept, with a warning: %2.")
                                     .arg(QFileInfo(path).fileName(), picture.problem));
        if (!sound.problem.isEmpty())
            reading.notes.append(skipNote(sounds[index], sound.problem));
    }
    for (const QString& path : found.others) {
        if (!hasSoundSuffix(path))
            reading.notes.append(skipNote(path, Text::tr("it is not a picture")));
        else if (!sounds.contains(QFileInfo(path).absoluteFilePath()))
            reading.notes.append(skipNote(path, Text::tr("no picture beside it has its name")));
    }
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
    .fileFilter = QT_TRANSLATE_NOOP(
        "Importer",
        "Pictures (*.jpg *.jpeg *.png *.gif *.bmp *.webp *.svg *.tif *.tiff *.heic *.heif *.avif)"),
    .copiesMedia = true,
    .takesManyFiles = true,
};

} // namespace memorygame
