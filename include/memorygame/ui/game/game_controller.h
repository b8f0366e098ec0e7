#pragma once

#include "memorygame/decks/face.h"
#include "memorygame/engine/computer_player.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"
#include "memorygame/ui/game/stopwatch.h"

#include <QObject>

#include <set>

namespace memorygame {

class PausableTimer;

enum class Refusal { Covered, Preview, Finished, ComputersTurn, Comparing, Matched, AlreadyOpen };
enum class PauseReason { Player, Minimised, Dialog };

enum class Origin {
    Dealt,
    Resumed,
    /// Stands in, unplayable, for a game whose pictures have not arrived.
    Placeholder,
};

/// Plays one game at a time: it owns the game, its clock, its timers and its computer players.
class GameController : public QObject {
    Q_OBJECT

public:
    /// `settings` is read whenever it is needed, and must outlive the controller.
    GameController(const Settings& settings, Stopwatch::Clock clock);

    /// Drops the game under way, with its timers. Only isUnderWay() may be called before the first.
    void begin(GameRecord record, QList<Face> faces, Origin origin);
    void startPreview();
    void endPreview();
    /// A person's press on a card.
    void press(Position position);
    /// Turns back a miss that is waiting for a press.
    void closeHeldMiss();
    /// The game is paused while any reason holds.
    void setPaused(PauseReason reason, bool paused);
    void togglePause();

    [[nodiscard]] const Game& game() const { return *m_game; }
    /// The game as it was dealt. Only snapshot() has its flips up to date.
    [[nodiscard]] const GameRecord& dealt() const { return m_record; }
    [[nodiscard]] GameRecord snapshot() const;
    [[nodiscard]] Origin origin() const { return m_origin; }

    /// Empty while the card is face down, covered, or matched and gone blank.
    [[nodiscard]] std::optional<Face> visibleFace(Position position) const;
    /// Whether there is play going on that a pause would stop.
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] bool isPaused() const { return !m_pauses.empty() && isUnderWay(); }
    [[nodiscard]] bool isPausedByPlayer() const { return m_pauses.contains(PauseReason::Player); }
    [[nodiscard]] bool isMissHeld() const { return m_missHeld; }
    [[nodiscard]] bool isComputer(int player) const { return m_computers.at(player).has_value(); }
    /// Whether a computer plays next, once a person has closed the miss that is up.
    [[nodiscard]] bool isComputerWaiting() const { return m_missHeld && isComputer(turn()); }
    /// Whose turn to show. Once a miss has been made known, that is the next player.
    [[nodiscard]] int turn() const { return m_judged ? game().nextPlayer() : game().currentPlayer(); }
    /// The last move whose result has been made known, if any.
    [[nodiscard]] const Move* lastJudgedMove() const;
    [[nodiscard]] Milliseconds previewLeft() const;

signals:
    void began();
    /// Anything that a view shows may be different. It comes before the signal that says why.
    void changed();
    void previewStarted();
    void previewEnded();
    void flipped(memorygame::Position position);
    /// The last move's result is to be made known: once for each move, at its last flip or when it settles.
    void judged();
    /// A comparison has ended, and with the last one the game.
    void settled();
    void refused(memorygame::Refusal reason);
    void pauseToggled(bool paused);

private:
    [[nodiscard]] std::optional<Refusal> refusalOf(Position position) const;
    [[nodiscard]] Milliseconds lockTime() const;
    [[nodiscard]] Milliseconds computerPace() const;
    void seatComputers();
    void showComputers(Position position);
    void flip(Position position);
    void startComparison();
    void settle();
    void scheduleComputer();
    void updateClocks();

    const Settings& m_settings;
    GameRecord m_record;
    QList<Face> m_faces;
    Origin m_origin = Origin::Placeholder;
    std::optional<Game> m_game;
    /// By player; empty for a person.
    std::vector<std::optional<ComputerPlayer>> m_computers;
    std::set<PauseReason> m_pauses;
    bool m_missHeld = false;
    /// Whether the comparison under way has had its judged().
    bool m_judged = false;
    bool m_needsOwnId = false;
    Stopwatch m_stopwatch;
    PausableTimer* m_comparisonTimer;
    PausableTimer* m_previewTimer;
    PausableTimer* m_computerTimer;
};

} // namespace memorygame
