#pragma once

#include "memorygame/storage/game_record.h"

#include <functional>

namespace memorygame {

/// The finished games, one to a line. A line that this version cannot read is skipped and never removed.
/// Every call goes to the disk, and may be made from any thread or process.
class HistoryFile {
public:
    explicit HistoryFile(QString path) : m_path(std::move(path)) {}

    /// Returns why it failed, or nothing.
    [[nodiscard]] QString append(const GameRecord& record) const;

    /// Hands over each finished game with its line, oldest first, until `visit` returns false.
    void read(const std::function<bool(const GameRecord&, const QByteArray& line)>& visit) const;

    [[nodiscard]] bool contains(const QString& id) const;

    /// Removes every game that read() hands over. Returns why it failed, or nothing.
    [[nodiscard]] QString clear() const;

private:
    QString m_path;
};

} // namespace memorygame
