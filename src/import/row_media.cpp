#include "memorygame/import/row_media.h"

#include "memorygame/decks/media_store.h"
#include "memorygame/decks/zip_files.h"
#include "memorygame/import/picture_files.h"

#include <QDirIterator>

namespace memorygame {
namespace {

QString foldedFileName(const QString& path) {
    return path.section('/', -1).toCaseFolded().normalized(QString::NormalizationForm_C);
}

QMultiHash<QString, QString> mediaFilesBelow(const QString& folder, const Progress& progress) {
    QMultiHash<QString, QString> files;
    QDirIterator walk(folder, QDir::AllEntries | QDir::NoDotAndDotDot, QDirIterator::Subdirectories);
    for (qint64 count = 0; count < Archive::maxFiles && walk.hasNext() && progress(0, 0); ++count) {
        if (const QString path = walk.next(); looksLikeMediaFile(path))
            files.insert(foldedFileName(path), path);
    }
    return files;
}

} // namespace

bool looksLikeMediaFile(const QString& text) {
    const qsizetype dot = text.lastIndexOf('.');
    return dot > 0 && text.size() - dot <= 5 && !text.contains("://") &&
           (hasPictureSuffix(text) || hasSoundSuffix(text));
}

RowMedia::RowMedia(SourceRows& source, const ImportJob& job, LineNotes& notes)
    : m_source(source), m_job(job), m_notes(notes) {
    if (const QString folder = QFileInfo(job.source.paths.value(0)).absoluteDir().canonicalPath();
        source.mayNameFiles && !job.source.paths.isEmpty() && !folder.isEmpty())
        m_folder = folder.endsWith('/') ? folder : folder + '/';
}

/// A name with no file is text, as in a lesson on computers, unless most of its column are such names.
void RowMedia::findNamedFiles() {
    QHash<qsizetype, QList<Row*>> naming;
    QHash<qsizetype, qsizetype> filled;
    for (Row& row : m_source.rows) {
        for (qsizetype column = 0; !m_folder.isEmpty() && column < row.fields.size(); ++column) {
            filled[column] += row.has(column) ? 1 : 0;
            if (looksLikeMediaFile(row.fields.at(column)) && !row.media.contains(column))
                naming[column].append(&row);
        }
    }
    for (const auto& [column, rows] : naming.asKeyValueRange()) {
        for (Row* row : std::as_const(rows)) {
            if (rows.size() * 2 > filled[column] || !pathOf(row->fields[column]).isEmpty())
                takeForFile(*row, column);
        }
    }
}

void RowMedia::takeForFile(Row& row, qsizetype column) {
    QString& name = row.fields[column];
    CellMedia cell{.isPacked = false};
    (hasSoundSuffix(name) ? cell.sound : cell.picture) = name;
    name = pathOf(name).isEmpty() ? flagOf(Fault::MissingFile) + name : QString();
    row.media.insert(column, cell);
}

/// A name that does not lead to a file is looked for in any letter case, and in every folder below. If
/// it has a folder, that must be the file's.
QString RowMedia::pathOf(const QString& name) {
    const auto ifInside = [this](const QString& path) {
        // Checked before the disk is, because on Windows even asking for a path can reach another computer.
        const QFileInfo file(QDir::cleanPath(path).startsWith(m_folder) ? path : QString());
        return file.isFile() && file.canonicalFilePath().startsWith(m_folder) ? file.canonicalFilePath()
                                                                              : QString();
    };
    const QString relative = QString(name).replace('\\', '/');
    if (QString path = ifInside(m_folder + relative); m_folder.isEmpty() || !path.isEmpty())
        return m_folder.isEmpty() ? QString() : path;
    if (!m_below)
        m_below = mediaFilesBelow(m_folder, m_job.progress);
    QStringList found = m_below->values(foldedFileName(relative));
    found.removeIf([folder = relative.section('/', -2, -2)](const QString& path) {
        return !folder.isEmpty() && folder != u"." &&
               foldedFileName(path.section('/', 0, -2)) != foldedFileName(folder);
    });
    return found.size() == 1 && !relative.contains("../") ? ifInside(found.first()) : QString();
}

void RowMedia::attach(Side& side, const CellMedia& cell) {
    if (side.picture.isEmpty() && !cell.picture.isEmpty()) {
        side.picture = take(cell, false);
        side.crop = side.picture.isEmpty() ? QRect() : cell.crop;
    }
    if (side.sound.isEmpty() && !cell.sound.isEmpty())
        side.sound = take(cell, true);
    if (side.name.isEmpty())
        side.name = shortName(cell.name);
}

MediaKey RowMedia::take(const CellMedia& cell, bool isSound) {
    const QString& name = isSound ? cell.sound : cell.picture;
    if (cell.isPacked)
        return m_job.onlyLooks ? MediaKey() : (isSound ? m_source.unpackSound : m_source.unpackPicture)(name);
    QString path = pathOf(name);
    if (path.isEmpty() || m_job.onlyLooks)
        return path;
    if (m_copied.contains(path))
        return m_copied[path];
    const MediaStore store(m_job.mediaFolder);
    const MediaStore::Added added = isSound ? store.addSoundFile(path) : store.addPictureFile(path);
    if (!added.problem.isEmpty())
        m_notes.add((added.key.isEmpty() ? tr("%1 was skipped: %2.") : tr("%1 was kept, with a warning: %2."))
                        .arg(name, added.problem));
    if (!added.writeError.isEmpty())
        m_error = added.writeError;
    else if (!isSound && ++m_pictures > Deck::maxPictures)
        m_error = tooManyPicturesProblem();
    return *m_copied.insert(path, added.key);
}

} // namespace memorygame
