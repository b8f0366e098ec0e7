#pragma once

#include "memorygame/platform/kept_versions.h"
#include "memorygame/storage/game_record.h"

#include <functional>

namespace memorygame {

/// The finished games, one to a line. A line that this version cannot read is skipped and never removed.
/// Every call goes to the disk, and may be made from any thread or process. A QString that is returned says
/// why the call failed, or is empty.
class HistoryFile {
public:
    /// Gets each finished game with its line, oldest first, until it returns false.
    using Visitor = std::function<bool(const GameRecord&, const QByteArray& line)>;

    /// How far the file has been read.
    struct Bookmark {
        qint64 end = 0;
        QByteArray lastLine;
    };

    explicit HistoryFile(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] QString append(const GameRecord& record) const;

    [[nodiscard]] Bookmark read(const Visitor& visit, Bookmark from) const;
    void read(const Visitor& visit) const { (void)read(visit, Bookmark()); }
    /// False once the file has been cleared or restored, which makes the bookmark useless.
    [[nodiscard]] bool stillHolds(const Bookmark& bookmark) const;
    [[nodiscard]] bool contains(const std::function<bool(const GameRecord&)>& isWanted) const;

    /// Removes every game that read() hands over, and keeps them for restore().
    [[nodiscard]] QString clear() const;
    [[nodiscard]] QList<disk::KeptVersion> cleared() const { return disk::keptVersions(m_path); }
    /// Puts cleared games back, before those that have been played since.
    [[nodiscard]] QString restore(const disk::KeptVersion& version) const;

private:
    QString m_path;
};

} // namespace memorygame
