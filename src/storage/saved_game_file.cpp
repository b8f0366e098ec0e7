#include "memorygame/storage/saved_game_file.h"

#include <QCoreApplication>
#include <QDir>

#include <filesystem>

namespace memorygame {
namespace {

ParsedRecord parseFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return {};
    return recordFromJson(file.readAll());
}

QString withSuffix(const QString& path, const QString& suffix) {
    const QFileInfo file(path);
    return file.path() + '/' + file.completeBaseName() + suffix + '.' + file.suffix();
}

QString writeFile(const QString& path, const QByteArray& data) {
    QFile file(path);
    const bool written =
        file.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && file.write(data) == data.size();
    return written ? QString() : file.errorString();
}

QString replaceFile(const QString& from, const QString& to) {
    std::error_code error;
    std::filesystem::rename(from.toStdU16String(), to.toStdU16String(), error);
    return error ? QString::fromLocal8Bit(error.message().c_str()) : QString();
}

} // namespace

std::optional<GameRecord> SavedGameFile::read() const {
    return parseFile(usablePath()).record;
}

QString SavedGameFile::write(const GameRecord& record) const {
    // Not QSaveFile: it waits for the disk, and on a busy one a kill would then cost several flips.
    QDir().mkpath(QFileInfo(m_path).path());
    const QString draft = m_path + ".draft-" + QString::number(QCoreApplication::applicationPid());
    QString error = writeFile(draft, recordToJson(record));
    if (error.isEmpty())
        error = replaceFile(draft, usablePath());
    if (!error.isEmpty())
        QFile::remove(draft);
    return error;
}

void SavedGameFile::remove() const {
    QFile::remove(usablePath());
}

void SavedGameFile::removeOldDrafts() const {
    const QFileInfo save(m_path);
    for (const QFileInfo& draft : save.dir().entryInfoList({save.fileName() + ".draft-*"}, QDir::Files)) {
        if (draft.lastModified() < QDateTime::currentDateTimeUtc().addDays(-1))
            QFile::remove(draft.filePath());
    }
}

QString SavedGameFile::setAsideIfUnreadable() const {
    const QString path = usablePath();
    if (!QFileInfo::exists(path) || parseFile(path).record)
        return {};
    QString aside = withSuffix(path, "-unreadable");
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = withSuffix(path, "-unreadable-" + QString::number(number));
    return QDir().rename(path, aside) ? aside : path;
}

QString SavedGameFile::usablePath() const {
    return parseFile(m_path).isNewer ? withSuffix(m_path, "-v" + QString::number(recordVersion)) : m_path;
}

} // namespace memorygame
