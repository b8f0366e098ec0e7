#include "memorygame/storage/history_file.h"

#include "memorygame/platform/files.h"

#include <QSet>

namespace memorygame {
namespace {

bool openHistory(QFile& file) {
    return disk::open(file, QIODevice::ReadOnly).isEmpty();
}

std::optional<GameRecord> finishedGame(const QByteArray& line) {
    std::optional<GameRecord> record = recordFromJson(line).record;
    return record && record->isDecided() ? record : std::nullopt;
}

template <typename Predicate>
QByteArray linesWhere(const QByteArray& text, Predicate wanted) {
    QByteArray lines;
    for (const QByteArray& line : text.split('\n')) {
        if (!line.isEmpty() && wanted(line))
            lines += line + '\n';
    }
    return lines;
}

} // namespace

QString HistoryFile::append(const GameRecord& record) const {
    return disk::appendLine(m_path, recordToJson(record));
}

HistoryFile::Bookmark HistoryFile::read(const Visitor& visit, Bookmark from) const {
    QFile file(m_path);
    if (!openHistory(file) || !file.seek(from.end))
        return from;
    for (QByteArray line = file.readLine(); !line.isEmpty(); line = file.readLine()) {
        const auto record = finishedGame(line);
        if (record || line.endsWith('\n')) // an unfinished line may still be being written
            from = {file.pos(), line};
        if (record && !visit(*record, line))
            break;
    }
    return from;
}

bool HistoryFile::stillHolds(const Bookmark& bookmark) const {
    const auto& [end, line] = bookmark;
    QFile file(m_path);
    return end == 0 || (openHistory(file) && file.seek(end - line.size()) && file.read(line.size()) == line);
}

bool HistoryFile::contains(const std::function<bool(const GameRecord&)>& isWanted) const {
    bool found = false;
    read([&](const GameRecord& record, const QByteArray&) {
        found = isWanted(record);
        return !found;
    });
    return found;
}

QString HistoryFile::clear() const {
    const disk::Lock lock(m_path);
    const disk::Contents now = disk::readIfThere(m_path);
    const QByteArray others =
        linesWhere(now.bytes, [](const QByteArray& line) { return !finishedGame(line); });
    return others == now.bytes ? now.error : disk::replaceAndKeep(m_path, others);
}

QString HistoryFile::restore(const disk::KeptVersion& version) const {
    const disk::Lock lock(m_path);
    const disk::Contents kept = disk::read(version.path);
    const disk::Contents now = disk::readIfThere(m_path);
    if (!kept.error.isEmpty() || !now.error.isEmpty())
        return kept.error.isEmpty() ? now.error : kept.error;
    const QByteArrayList lines = now.bytes.split('\n');
    const QSet<QByteArray> present(lines.begin(), lines.end());
    const auto isMissing = [&](const QByteArray& line) { return !present.contains(line); };
    const QString error = disk::write(m_path, linesWhere(kept.bytes, isMissing) + now.bytes);
    return error.isEmpty() ? disk::removeForGood(version) : error;
}

} // namespace memorygame
