#pragma once

#include "memorygame/paint/picture_cache.h"
#include "memorygame/storage/profile.h"
#include "memorygame/table/table.h"

#include <QPointer>

namespace memorygame {

/// A game that a new one has replaced, with all that undoing puts back.
struct ReplacedGame {
    GameRecord record;
    DownloadedPictures pictures;
    /// The set-up at the time: the one for this run, and the one stored for later runs.
    GameSetup setup;
    GameSetup storedSetup;
};

/// Decides what is stored of the games that one profile plays, and which of them Undo brings back.
class GameKeeper : public QObject {
    Q_OBJECT

public:
    struct Start {
        std::optional<GameRecord> unfinished;
        QStringList notes;
    };

    explicit GameKeeper(Profile& profile) : m_profile(profile), m_store(profile.games()) {}

    /// Reads the games that earlier runs left, skipping hidden ones. Unless `resumes` is set, an unfinished
    /// game counts as replaced.
    [[nodiscard]] Start open(bool resumes, const std::function<bool(const GameRecord&)>& isHidden);
    /// Serves as a Table::Recorder.
    void record(const GameRecord& game, SaveReason reason);
    /// Gives up the game of the table that has just been destroyed, which had these pictures and this set-up.
    void giveUp(const DownloadedPictures& pictures, const GameSetup& setup);

    /// True from a giveUp() of a game with a flip until a person's next flip.
    [[nodiscard]] bool canUndo() const { return m_replaced.has_value(); }
    /// Undo must not bring back a game of a room that has ended it.
    void dropGameWithGuests();
    void changeReplacedSetups(const std::function<void(GameSetup&)>& change);
    /// Makes the replaced game the saved one again. Call it only if canUndo().
    [[nodiscard]] ReplacedGame undo();

    /// The standing of a decided solo game. It is filled in when standingFound() is emitted.
    [[nodiscard]] const Standing& standing() const { return m_standing; }

signals:
    void undoEnded();
    void standingFound();

private:
    void endUndo();
    void recordFlip(const GameRecord& game);

    Profile& m_profile;
    GameStore& m_store;
    std::optional<GameRecord> m_left;
    std::optional<ReplacedGame> m_replaced;
    /// Whether the disk may hold a replaced game, from this run or an earlier one.
    bool m_putAside = false;
    QPointer<QObject> m_ranking;
    Standing m_standing;
};

} // namespace memorygame
