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

QString stemOf(const QFileInfo& file) {
    return file.completeBaseName().toCaseFolded().normalized(QString::NormalizationForm_C);
}

/// For each picture, the sound file that has its name, or nothing. It is the one beside the picture, or else
/// the only one among `others`, if no other picture has that name.
QStringList soundsOf(const QStringList& pictures, const QStringList& others) {
    QHash<QString, QHash<QString, QString>> inFolder;
    QMultiHash<QString, QString> elsewhere;
    QHash<QString, int> picturesCalled;
    for (const QString& path : others) {
        if (hasSoundSuffix(path))
            elsewhere.insert(stemOf(QFileInfo(path)), QFileInfo(path).absoluteFilePath());
    }
    for (const QString& picture : pictures) {
        ++picturesCalled[stemOf(QFileInfo(picture))];
        const QDir folder = QFileInfo(picture).absoluteDir();
        const bool isNew = !inFolder.contains(folder.path());
        QHash<QString, QString>& beside = inFolder[folder.path()];
        for (const QFileInfo& file : isNew ? folder.entryInfoList(QDir::Files) : QFileInfoList()) {
            if (hasSoundSuffix(file.fileName()))
                beside.insert(stemOf(file), file.absoluteFilePath());
        }
    }
    QStringList sounds;
    for (const QString& picture : pictures) {
        const QString stem = stemOf(QFileInfo(picture));
        const bool isClear = elsewhere.count(stem) == 1 && picturesCalled[stem] == 1;
        sounds.append(inFolder[QFileInfo(picture).absoluteDir().path()].value(
            stem, isClear ? elsewhere.value(stem) : QString()));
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
        return {.error = tooManyPicturesProblem()};

    Reading reading;
    DistinctNames names;
    QHash<QString, QString> originals;
    const QStringList sounds = soundsOf(found.pictures, found.others);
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
            reading.notes.append(skipNote(path, Text::tr("no picture has its name, or several have")));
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
    .takesManyFiles = true,
};

} // namespace memorygame
