#include "memorygame/storage/history_file.h"

#include <QDir>
#include <QLockFile>
#include <QSaveFile>

namespace memorygame {
namespace {

/// Keeps one window from clearing the history while another adds to it. A lock that cannot be had in time
/// is passed over, because losing a game would be worse than the race.
class HistoryLock {
public:
    explicit HistoryLock(const QString& path) : m_lock(path + ".lock") { m_lock.tryLock(waitMs); }

private:
    static constexpr int waitMs = 2000;
    QLockFile m_lock;
};

bool endsInTornLine(const QString& path) {
    QFile file(path);
    return file.size() > 0 && file.open(QIODevice::ReadOnly) && file.seek(file.size() - 1) &&
           file.read(1) != "\n";
}

std::optional<GameRecord> finishedGame(const QByteArray& line) {
    std::optional<GameRecord> record = recordFromJson(line).record;
    return record && record->game().value().isDecided() ? record : std::nullopt;
}

} // namespace

QString HistoryFile::append(const GameRecord& record) const {
    QDir().mkpath(QFileInfo(m_path).path());
    const HistoryLock lock(m_path);
    const QByteArray line = (endsInTornLine(m_path) ? "\n" : "") + recordToJson(record);
    QFile file(m_path);
    const bool written =
        file.open(QIODevice::Append | QIODevice::Unbuffered) && file.write(line) == line.size();
    return written ? QString() : file.errorString();
}

void HistoryFile::read(const std::function<bool(const GameRecord&, const QByteArray&)>& visit) const {
    QFile file(m_path);
    if (!QFileInfo(m_path).isFile() || !file.open(QIODevice::ReadOnly))
        return;
    for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
        const auto record = finishedGame(line);
        if (record && !visit(*record, line))
            return;
    }
}

bool HistoryFile::contains(const QString& id) const {
    bool found = false;
    read([&](const GameRecord& record, const QByteArray&) {
        found = record.id == id;
        return !found;
    });
    return found;
}

QString HistoryFile::clear() const {
    if (!QFileInfo(m_path).isFile())
        return {};
    const HistoryLock lock(m_path);
    QFile file(m_path);
    if (!file.open(QIODevice::ReadOnly))
        return file.errorString();
    QSaveFile kept(m_path);
    if (!kept.open(QIODevice::WriteOnly))
        return kept.errorString();
    for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
        if (!finishedGame(line))
            kept.write(line);
    }
    file.close();
    return kept.commit() ? QString() : kept.errorString();
}

} // namespace memorygame
