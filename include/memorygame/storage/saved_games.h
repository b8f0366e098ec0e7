#pragma once

#include "memorygame/storage/history_file.h"
#include "memorygame/storage/locations.h"
#include "memorygame/storage/saved_game_file.h"

namespace memorygame {

/// Moves games between the save file, the waiting files and the history, without losing those of other
/// windows. Every call goes to the disk.
class SavedGames {
public:
    struct Found {
        std::optional<GameRecord> unfinished;
        /// The game that was last passed to putAside().
        std::optional<GameRecord> replaced;
        /// Where an unreadable save has been put, if there was one.
        QString unreadable;
    };

    explicit SavedGames(const Locations& locations);

    /// Reads what earlier runs left. Follow it with recordLeftovers().
    [[nodiscard]] Found open();
    /// Records the won games that a kill or a full disk kept out of the history.
    void recordLeftovers();

    /// Makes this the saved game. Another window's saved game moves to a waiting file, for a later start.
    void save(const GameRecord& record);
    /// Saves, unless there is a saved game.
    void saveIfNone(const GameRecord& record);
    /// Stores progress without making this the saved game, unless another window has played it further.
    void update(const GameRecord& record);
    /// Removes the game, unless another window has played it further.
    void discard(const GameRecord& record);
    /// Moves a decided game to the history.
    void finish(const GameRecord& record);

    /// Keeps a game that a new game replaced, until bringBack() or dropReplaced().
    void putAside(const GameRecord& record);
    void bringBack(const GameRecord& record);
    void dropReplaced();

    /// Takes in an unfinished game from another computer, unless it has been played as far here. It waits if
    /// there is a game under way. Returns why it failed, or nothing.
    [[nodiscard]] QString adopt(const GameRecord& record);

    /// Tries again what has failed.
    void retry();
    /// Why something is still not stored, or nothing.
    [[nodiscard]] QString failure() const { return m_saveError.isEmpty() ? m_historyError : m_saveError; }

private:
    [[nodiscard]] QString writeSave(const GameRecord& record);
    [[nodiscard]] bool hasSeen(const GameRecord& record) const;
    [[nodiscard]] bool wasPlayedOnElsewhere(const GameRecord& record) const;
    [[nodiscard]] QList<SavedGameFile> waitingFiles() const;
    [[nodiscard]] SavedGameFile waitingFile(const GameRecord& record) const;
    [[nodiscard]] QList<SavedGameFile> filesHolding(const GameRecord& record) const;
    void recordWon();

    QString m_folder;
    SavedGameFile m_save;
    SavedGameFile m_replaced;
    HistoryFile m_history;
    /// The game that this window last read from the save or wrote to it.
    std::optional<GameRecord> m_seen;
    bool m_wroteSeen = false;
    /// The games that could not be written yet.
    std::optional<GameRecord> m_unsaved;
    QList<GameRecord> m_won;
    QString m_saveError;
    QString m_historyError;
};

} // namespace memorygame
