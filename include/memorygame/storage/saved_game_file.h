#pragma once

#include "memorygame/storage/game_record.h"

namespace memorygame {

/// The one unfinished game. Where a newer version has left its own, that file is not touched and this
/// version keeps its game beside it.
class SavedGameFile {
public:
    explicit SavedGameFile(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] std::optional<GameRecord> read() const;

    /// Replaces the file in one step. Returns why it failed, or nothing.
    [[nodiscard]] QString write(const GameRecord& record) const;

    void remove() const;
    /// Removes what killed programs left half written.
    void removeOldDrafts() const;

    /// Renames a file that cannot be read, and returns its new path. Otherwise returns nothing.
    [[nodiscard]] QString setAsideIfUnreadable() const;

private:
    [[nodiscard]] QString usablePath() const;

    QString m_path;
};

} // namespace memorygame
