#pragma once

#include "memorygame/storage/game_record.h"

namespace memorygame {

/// A file that holds one game. A newer version's file is left alone, and the game is kept beside it. A
/// returned QString says why the call failed, or is empty.
class SavedGameFile {
public:
    explicit SavedGameFile(QString path) : m_path(std::move(path)) {}

    [[nodiscard]] std::optional<GameRecord> read() const;
    [[nodiscard]] QString write(const GameRecord& record) const;
    [[nodiscard]] QString moveTo(const SavedGameFile& other) const;
    void remove() const;

    /// Renames a file that cannot be read, and returns its new path. Otherwise returns nothing.
    [[nodiscard]] QString setAsideIfUnreadable() const;

private:
    [[nodiscard]] QString usablePath() const;

    QString m_path;
};

} // namespace memorygame
