#pragma once

#include "memorygame/platform/countdown.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"
#include "memorygame/table/computer_seats.h"
#include "memorygame/table/seat_view.h"

namespace memorygame {

enum class Refusal { Covered, Preview, Finished, OthersTurn, Comparing, Matched, AlreadyOpen };

/// Why a table hands its game over to be stored. Left means that the table is being destroyed.
enum class SaveReason { Previewed, PersonFlipped, ComputerFlipped, Settled, Left };

/// The referee of one game: it keeps the turns, the waits and the computers. Players learn of the game
/// through viewFor() and the signals. Only the Recorder is told where the cards lie.
class Table : public QObject {
    Q_OBJECT

public:
    /// The longest that setWaitingForSound() can delay the game, counted from the last flip.
    static constexpr Milliseconds longestSoundWait{5000};
    /// In a calm game: the least time that a miss stays up, and the wait and the misses that bring a hint.
    static constexpr Milliseconds calmMissTime{4000};
    static constexpr Milliseconds waitBeforeHint{12'000};
    static constexpr int missesBeforeHint = 3;

    /// The seat of someone who only watches.
    static constexpr int noSeat = -1;

    using Recorder = std::function<void(const GameRecord&, SaveReason)>;
    /// How long a computer leaves the players to take in the card that was turned last, if there is one.
    using Pace = std::function<Milliseconds(const CardView& lastTurned)>;

    /// A resumed game has no preview. The settings and the clock must outlive the table.
    Table(GameRecord record, bool resumed, Recorder recorder, const Settings& settings, const Clock& clock);
    ~Table() override;

    /// Lets the computers play, and a resumed comparison go on. Call it before any press.
    void begin(Pace pace);
    void startPreview();
    void endPreview();
    /// Returns why the press was refused, if that is worth telling the player.
    std::optional<Refusal> press(int seat, Position position);
    /// Turns back a miss that is waiting for a press.
    void closeMiss(int seat);
    void setPaused(bool paused);
    /// While a person is away, a computer plays for them.
    void setAway(int seat, bool away);
    /// Keeps a comparison from ending and a computer from playing. The added time is not playing time.
    void setWaitingForSound(bool waiting);

    [[nodiscard]] SeatView viewFor(int seat) const;
    /// Whose turn to show. Once a move has been judged, that is the next player.
    [[nodiscard]] int turn() const { return m_judged ? m_game.nextPlayer() : m_game.currentPlayer(); }
    /// The time left of the preview, the comparison or a computer's thinking. Empty if none is running.
    [[nodiscard]] std::optional<Milliseconds> waitLeft() const { return m_countdown.left(); }

signals:
    /// viewFor() may give a different answer. This is emitted before the signal that says why.
    void changed();
    void previewStarted();
    void previewEnded();
    void flipped(const memorygame::SeenCard& card, bool byComputer);
    /// Tells each move's result once: at its last flip, or when its comparison ends.
    void judged(const memorygame::SeenMove& move);
    void finished();
    /// A hint has come with time alone, and so with no other news.
    void becameStuck();
    /// A sound has lasted until longestSoundWait, so the game goes on regardless.
    void soundWaitExpired();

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
    void waitForThePlayer();
    void waitAllowingForSound(Milliseconds time, const std::function<void()>& then);
    void update();

    // These are in table_view.cpp, with viewFor().
    [[nodiscard]] CardView cardView(Position position) const;
    [[nodiscard]] bool isPersonsTurn() const;
    [[nodiscard]] bool isStuck() const;
    [[nodiscard]] std::optional<Position> hint() const;
    [[nodiscard]] QList<SeenCard> seenCards(const std::vector<Position>& positions) const;
    [[nodiscard]] SeenMove seenMove(const Move& move, bool judged = true) const;
    [[nodiscard]] QList<SeenMove> othersLastTurn(int seat) const;

    const Settings& m_settings;
    GameRecord m_record;
    bool m_resumed;
    Game m_game;
    QList<Side> m_sides;
    QList<bool> m_backs;
    Recorder m_recorder;
    Pace m_pace;
    ComputerSeats m_computers;
    Stopwatch m_playingTime;
    Countdown m_countdown;
    Countdown m_patience;
    /// Set from a long wait until the end of that move.
    bool m_hasWaitedLong = false;
    bool m_paused = false;
    bool m_missAwaitsPress = false;
    bool m_waitingForSound = false;
    /// Whether the wait under way would be over if no card were sounding.
    bool m_overtime = false;
    /// Whether judged() has been emitted for the current comparison.
    bool m_judged = false;
    bool m_needsOwnId;
};

} // namespace memorygame
