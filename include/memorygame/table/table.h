#pragma once

#include "memorygame/platform/countdown.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"
#include "memorygame/table/computer_seats.h"
#include "memorygame/table/seat_view.h"

namespace memorygame {

enum class Refusal { Covered, Preview, Finished, OthersTurn, Comparing, Matched, AlreadyOpen };

/// Why a table hands its game over to be stored. It is Left as the table is destroyed.
enum class SaveReason { Previewed, PersonFlipped, ComputerFlipped, Settled, Left };

/// The referee of one game: it keeps the turns, the waits and the computers. Players learn of the game
/// through viewFor() and the signals. Only the Recorder is told where the cards lie.
class Table : public QObject {
    Q_OBJECT

public:
    /// From a flip, how long setHeld() can put off what comes next.
    static constexpr Milliseconds longestHold{5000};

    using Recorder = std::function<void(const GameRecord&, SaveReason)>;
    /// How long a computer leaves the players to take in the card that was turned last, if there is one.
    using Pace = std::function<Milliseconds(const Side& lastTurned)>;

    /// A resumed game goes on from its flips, and has no preview. The settings and the clock must outlive it.
    Table(GameRecord record, bool resumed, Recorder recorder, const Settings& settings, const Clock& clock);
    ~Table() override;

    /// Lets the computers play, and a resumed comparison go on. Call it before any press.
    void begin(Pace pace);
    void startPreview();
    void endPreview();
    /// Returns why it changed nothing, if that is worth telling.
    std::optional<Refusal> press(int seat, Position position);
    /// Turns back a miss that is waiting for a press.
    void closeHeldMiss(int seat);
    void setPaused(bool paused);
    /// While it is held, a comparison does not end and a computer does not play. The time that this adds does
    /// not count as playing time.
    void setHeld(bool held);

    [[nodiscard]] SeatView viewFor(int seat) const;
    /// As SeatView::turn.
    [[nodiscard]] int turn() const { return m_judged ? m_game.nextPlayer() : m_game.currentPlayer(); }
    /// Of the preview, the comparison or the computer's thinking. Empty if only a person can go on.
    [[nodiscard]] std::optional<Milliseconds> waitLeft() const { return m_countdown.left(); }

signals:
    /// The views may be different. It comes before the signal that says why.
    void changed();
    void previewStarted();
    void previewEnded();
    void flipped(const memorygame::SeenCard& card, bool byComputer);
    /// Once for each move, at its last flip or when it settles.
    void judged(const memorygame::SeenMove& move);
    void finished();
    /// The game goes on although it is still held.
    void holdExpired();

private:
    [[nodiscard]] bool isUnderWay() const;
    [[nodiscard]] bool isCovered() const { return m_paused && isUnderWay(); }
    [[nodiscard]] bool mayCloseMiss(int seat) const;
    [[nodiscard]] std::optional<Refusal> refusalOf(int seat, Position position) const;
    [[nodiscard]] bool isStraySecondPress(Position position) const;
    [[nodiscard]] Milliseconds lockTime() const;
    [[nodiscard]] Milliseconds computerPace() const;
    [[nodiscard]] GameRecord snapshot() const;
    void flip(Position position);
    void settle();
    void waitForWhatIsNext();
    void waitThenHold(Milliseconds time, const std::function<void()>& then);
    void update();

    // These are in table_view.cpp, with viewFor().
    [[nodiscard]] CardView cardView(Position position) const;
    [[nodiscard]] QList<SeenCard> seenCards(const std::vector<Position>& positions) const;
    [[nodiscard]] SeenMove seenMove(const Move& move, bool judged = true) const;
    [[nodiscard]] QList<SeenMove> othersLastTurn(int seat) const;

    const Settings& m_settings;
    GameRecord m_dealt;
    bool m_resumed;
    Game m_game;
    QList<Side> m_sides;
    QList<bool> m_backs;
    Recorder m_recorder;
    Pace m_pace;
    ComputerSeats m_computers;
    Stopwatch m_playingTime;
    Countdown m_countdown;
    bool m_paused = false;
    bool m_missHeld = false;
    bool m_held = false;
    /// Whether the wait under way would be over if the table were not held.
    bool m_overtime = false;
    /// Whether the comparison under way has had its judged().
    bool m_judged = false;
    bool m_needsOwnId;
};

} // namespace memorygame
