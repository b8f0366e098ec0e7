#include "memorygame/disk/kept_versions.h"

#include "memorygame/disk/files.h"

#include <QDir>

namespace memorygame::disk {
namespace {

constexpr auto keptInfix = ".kept-";

/// Milliseconds since 1970: moving or copying the folder changes a file's time, and not its name.
QString newKeptPath(const QString& path) {
    qint64 time = QDateTime::currentMSecsSinceEpoch();
    while (QFile::exists(path + keptInfix + QString::number(time)))
        ++time;
    return path + keptInfix + QString::number(time);
}

} // namespace

QList<KeptVersion> keptVersions(const QString& path) {
    const QFileInfo file(path);
    const QString prefix = file.fileName() + keptInfix;
    QList<KeptVersion> versions;
    for (const QString& name :
         file.dir().entryList({prefix + '*'}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const qint64 time = name.mid(prefix.size()).toLongLong(); time > 0)
            versions.append({file.dir().filePath(name), QDateTime::fromMSecsSinceEpoch(time)});
    }
    return versions;
}

QString replaceAndKeep(const QString& path, const QByteArray& bytes) {
    const QString kept = newKeptPath(path);
    QString error = QFile::exists(path) ? copy(path, kept) : QString();
    if (error.isEmpty())
        error = write(path, bytes);
    if (!error.isEmpty())
        QFile::remove(kept);
    return error;
}

QString removeAndKeep(const QString& path) {
    return move(path, newKeptPath(path));
}

bool removeExpiredVersions(const QString& path) {
    bool removed = false;
    for (const KeptVersion& version : keptVersions(path))
        removed |= version.hasExpired() && QFile::remove(version.path);
    return removed;
}

QString removeForGood(const KeptVersion& version) {
    QFile file(version.path);
    return !file.exists() || file.remove() ? QString() : file.errorString();
}

} // namespace memorygame::disk
