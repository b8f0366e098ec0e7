#include "memorygame/import/package.h"

#include "memorygame/media/picture_reader.h"

#include <QDir>

namespace memorygame {

Package::Package(const Archive& archive, const ImportJob& job) : m_archive(archive), m_job(job) {
    if (archive.fileCount() > Archive::maxFiles) {
        fail(tr("The archive holds more than 50,000 files."));
        return;
    }
    qint64 declared = 0;
    for (qint64 index = 0; index < archive.fileCount(); ++index) {
        const Archive::File file = archive.file(index);
        m_files.insert(keyOf(file.name), index);
        declared += file.size;
        if (file.isEncrypted)
            fail(tr("The archive is encrypted. Save it again without a password."));
    }
    if (declared > Archive::maxBytes)
        fail(tr("The archive unpacks to more than 1 GB."));
}

bool Package::goesOn(qsizetype done, qsizetype total) {
    if (!m_job.progress(static_cast<int>(done), static_cast<int>(total)))
        fail(tr("Reading was cancelled."));
    return m_error.isEmpty();
}

void Package::fail(const QString& sentence) {
    if (m_error.isEmpty())
        m_error = sentence;
}

void Package::failAsDamaged(const QString& name, const QString& cause) {
    fail(tr("The file is damaged: its part “%1” cannot be read (%2).").arg(name.left(80), cause));
}

void Package::failAsTooLarge(const QString& name) {
    fail(tr("The file is too large: its part “%1” unpacks to more than 128 MB.").arg(name.left(80)));
}

std::function<QByteArray()> Package::open(const QString& name) {
    if (!has(name))
        failAsDamaged(name, tr("it is missing"));
    if (!m_error.isEmpty())
        return [] { return QByteArray(); };
    const qint64 index = m_files[keyOf(name)];
    return [this, name, next = m_archive.open(index), left = m_archive.file(index).size]() mutable {
        const Archive::Piece piece = next();
        if (!piece.error.isEmpty() || (left -= piece.bytes.size()) < 0)
            failAsDamaged(name, piece.error.isEmpty() ? tr("it is larger than it says") : piece.error);
        return count(m_zstd ? 0 : piece.bytes.size()) ? piece.bytes : QByteArray();
    };
}

void Package::unpack(const QString& name, const ByteSink& sink) {
    const auto source = [next = open(name)](const ByteSink& take) {
        for (QByteArray piece = next(); !piece.isEmpty() && take(piece);)
            piece = next();
    };
    const auto counted = [&](QByteArrayView piece) { return count(piece.size()) && sink(piece); };
    if (!m_zstd)
        source(sink);
    else if (const QString cause = m_zstd->decompress(source, counted); !cause.isEmpty())
        failAsDamaged(name, cause);
}

/// Returns whether to read on.
bool Package::count(qsizetype bytes) {
    if ((m_unpacked += bytes) > Archive::maxBytes)
        fail(tr("The archive unpacks to more than 1 GB."));
    return goesOn();
}

QByteArray Package::read(const QString& name) {
    const QByteArray bytes = readUpTo(name, maxPartBytes);
    if (bytes.size() > maxPartBytes)
        failAsTooLarge(name);
    return m_error.isEmpty() ? bytes : QByteArray();
}

QByteArray Package::readUpTo(const QString& name, qint64 limit) {
    QByteArray bytes;
    unpack(name, [&](QByteArrayView piece) {
        return bytes.append(piece.first(std::min<qint64>(piece.size(), limit + 1 - bytes.size()))).size() <=
               limit;
    });
    return bytes;
}

MediaKey Package::picture(const QString& name, const QString& title) {
    return take(name, title, Picture::maxBytes, &MediaStore::addPicture);
}

MediaKey Package::copiedPicture(const QString& name) {
    return take(name, name, Picture::maxBytes, &MediaStore::addCopiedPicture);
}

MediaKey Package::sound(const QString& name, const QString& title) {
    return take(name, title, MediaStore::maxSoundBytes, &MediaStore::addSound);
}

MediaKey Package::take(const QString& name, const QString& title, qint64 limit, Add add) {
    const std::pair key(has(name) ? keyOf(name) : title, limit);
    if (title.isEmpty() || !m_error.isEmpty() || m_taken.contains(key))
        return m_taken.value(key);
    MediaStore::Added added{.problem = tr("it is not in the package")};
    if (const QByteArray bytes = has(name) ? readUpTo(name, limit) : QByteArray(); bytes.size() > limit)
        added.problem = tr("the file is larger than %1 MB").arg(limit / 1024 / 1024);
    else if (has(name) && m_error.isEmpty())
        added = (MediaStore(m_job.mediaFolder).*add)(bytes);
    fail(added.writeError);
    if (!added.problem.isEmpty())
        m_notes.append(
            (added.key.isEmpty() ? tr("%1 was skipped: %2.") : tr("%1 was kept, with a warning: %2."))
                .arg(title.left(80), added.problem));
    return *m_taken.insert(key, added.key);
}

QStringList Package::notes() const {
    constexpr qsizetype mostNamed = 10;
    if (m_notes.size() <= mostNamed)
        return m_notes;
    return m_notes.first(mostNamed) << tr("%n more picture(s) or sound(s) had such problems.", nullptr,
                                          static_cast<int>(m_notes.size() - mostNamed));
}

/// Writers differ in their slashes, and in how they compose accents.
QString Package::keyOf(const QString& name) {
    return QDir::cleanPath('/' + QString(name).replace('\\', '/')).normalized(QString::NormalizationForm_C);
}

} // namespace memorygame
