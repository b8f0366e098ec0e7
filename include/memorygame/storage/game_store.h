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

    /// Reads what the last run left, and records any won game that it could not.
    [[nodiscard]] Found open();

    /// Makes this the one saved game.
    void save(const GameRecord& record);
    /// Saves, unless there is a saved game.
    void saveIfNone(const GameRecord& record);
    /// These two act only if the saved game is this one, and no other window has played it further.
    void update(const GameRecord& record);
    void discard(const GameRecord& record);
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
    void addPending(const GameRecord& won);
    void recordPending();
    void recover(const GameRecord& won);
    void removeSaves(const GameRecord& recorded);
    [[nodiscard]] bool isSaved(const GameRecord& record) const;
    [[nodiscard]] SavedGameFile unrecordedFile(const GameRecord& record) const;
    void readScores();

    QString m_folder;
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
