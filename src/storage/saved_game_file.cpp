#include "memorygame/storage/saved_game_file.h"

#include "memorygame/platform/files.h"

#include <QFileInfo>

namespace memorygame {
namespace {

ParsedRecord parseFile(const QString& path) {
    return recordFromJson(disk::read(path).bytes);
}

QString withSuffix(const QString& path, const QString& suffix) {
    const QFileInfo file(path);
    return file.path() + '/' + file.completeBaseName() + suffix + '.' + file.suffix();
}

} // namespace

std::optional<GameRecord> SavedGameFile::read() const {
    return parseFile(usablePath()).record;
}

QString SavedGameFile::write(const GameRecord& record) const {
    // On a busy disk, waiting would let a kill cost several flips.
    return disk::write(usablePath(), recordToJson(record), {.waitsForDisk = false});
}

QString SavedGameFile::moveTo(const SavedGameFile& other) const {
    return disk::move(usablePath(), other.usablePath());
}

void SavedGameFile::remove() const {
    (void)disk::remove(usablePath());
}

QString SavedGameFile::setAsideIfUnreadable() const {
    const QString path = usablePath();
    if (!QFileInfo::exists(path) || parseFile(path).record)
        return {};
    QString aside = withSuffix(path, "-unreadable");
    for (int number = 2; QFileInfo::exists(aside); ++number)
        aside = withSuffix(path, "-unreadable-" + QString::number(number));
    return disk::move(path, aside).isEmpty() ? aside : path;
}

QString SavedGameFile::usablePath() const {
    return parseFile(m_path).isNewer ? withSuffix(m_path, "-v" + QString::number(recordVersion)) : m_path;
}

} // namespace memorygame
