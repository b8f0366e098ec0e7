#pragma once

#include "memorygame/storage/history_file.h"
#include "memorygame/storage/locations.h"
#include "memorygame/storage/saved_game_file.h"
#include "memorygame/storage/scores.h"

#include <QThreadPool>

#include <atomic>

namespace memorygame {

/// The saved game and the history, kept off the player's thread. Writes happen in the order asked for,
/// and all of them are done before the store is destroyed.
class GameStore : public QObject {
    Q_OBJECT

public:
    struct Found {
        std::optional<GameRecord> unfinished;
        /// Where an unreadable save has been put, if there was one.
        QString setAside;
    };

    explicit GameStore(const Locations& locations);
    ~GameStore() override;

    /// Reads what the last run left, and records a game that was won just before that run was killed.
    [[nodiscard]] Found open();

    /// Makes this the one saved game.
    void save(const GameRecord& record);
    /// Saves, unless that would replace a different game.
    void saveUnlessTaken(const GameRecord& record);
    /// Removes the saved game, if it is this one.
    void discard(const QString& id);
    /// Moves a decided game to the history.
    void finish(const GameRecord& record);

    /// Answers with scoresRead(), which includes every write asked for before.
    void requestScores();
    /// Answers with scoresRead(), after clearFailed() if it did.
    void clearHistory();

    /// Blocks until all writes are done.
    void flush() { m_writer.waitForDone(); }

signals:
    void scoresRead(const QList<memorygame::Score>& scores);
    void saveFailed(const QString& reason);
    void clearFailed(const QString& reason);

private:
    void report(const QString& error);
    void recordPending();
    void removeSave(const QString& id);
    void readScores();

    SavedGameFile m_save;
    HistoryFile m_history;
    /// Finished games that the disk has not taken yet. Only the writer touches them.
    QList<GameRecord> m_pending;
    std::atomic<bool> m_closing = false;
    // Reading has its own thread, so that a long history never holds a save back.
    QThreadPool m_reader;
    QThreadPool m_writer;
};

} // namespace memorygame
