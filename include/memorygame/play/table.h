#pragma once

#include "memorygame/play/computer_seats.h"
#include "memorygame/play/countdown.h"
#include "memorygame/play/table_state.h"
#include "memorygame/storage/settings.h"

#include <QSet>

#include <memory>

namespace memorygame {

class PictureCache;

enum class Refusal { Covered, Preview, Finished, ComputersTurn, Comparing, Matched, AlreadyOpen };

/// When a table hands its game over to be stored. It is Left as the table is destroyed.
enum class Occasion { Previewed, PersonFlipped, ComputerFlipped, Settled, Left };

/// One game being played, with its clock, its waits and its computers. Until the game is decided, it tells
/// where the cards lie to nobody but its Recorder.
class Table : public QObject {
    Q_OBJECT

public:
    /// From a flip, how long what comes next may wait for the card's sound.
    static constexpr Milliseconds longestListening{5000};

    using Recorder = std::function<void(const GameRecord&, Occasion)>;

    struct Setting {
        GameRecord record;
        /// A resumed game goes on from its flips, and has no preview.
        bool resumed = false;
        std::unique_ptr<PictureCache> pictures;
        Recorder recorder;
    };

    /// `settings` must outlive the table. Call refresh() when they change.
    Table(Setting setting, const Settings& settings, const Clock& clock);
    ~Table() override;

    void startPreview();
    void endPreview();
    /// A person's press on a card.
    void press(Position position);
    /// Turns back a miss that is waiting for a press.
    void closeHeldMiss();
    void togglePause();
    /// Pauses the game while the players cannot attend to it.
    void setInterrupted(bool interrupted);
    void refresh();
    /// Names the cards in the language that the game speaks now.
    void translate();
    /// While a card is being heard, a comparison does not end and a computer does not play. The game's clock
    /// stands for any time that this adds.
    void setSounding(bool sounding);
    /// Plays on without this sound, or with no key, without any, until the game is next muted. False if that
    /// changes nothing.
    bool giveUpSound(const MediaKey& key);
    /// Ends the wait under way if the clock says so. Its timer does this, and so can one who moves the clock.
    void checkClock() { m_countdown.check(); }

    [[nodiscard]] const GameTerms& terms() const { return m_terms; }
    [[nodiscard]] const TableState& state() const { return m_state; }
    [[nodiscard]] bool isBegun() const { return !m_game.flips().empty(); }
    /// Of the preview, the comparison or the computer's thinking. Empty if only a person can go on.
    [[nodiscard]] std::optional<Milliseconds> waitLeft() const { return m_countdown.left(); }
    /// As reveal.h has it, for the person whose turn it is, or was last.
    [[nodiscard]] QList<SeenMove> othersLastTurn() const;
    /// Empty until no card is a secret any more.
    [[nodiscard]] std::optional<GameRecord> decidedGame() const;

signals:
    /// The state may be different. It comes before the signal that says why.
    void changed();
    void previewStarted();
    void previewEnded();
    void flipped(const memorygame::SeenCard& card, bool byComputer);
    /// A card that is up is to be heard again: it has been pressed, or its sound has failed.
    void replayed(const memorygame::SeenCard& card);
    /// Once for each move, at its last flip or when it settles.
    void judged(const memorygame::SeenMove& move);
    void finished();
    void refused(memorygame::Refusal reason);
    void pauseToggled(bool paused);
    /// It goes on, though a card is still being heard.
    void listenedEnough();
    /// The game has been paused, for any reason, or left alone after its end.
    void halted();

private:
    [[nodiscard]] std::optional<Refusal> refusalOf(Position position) const;
    [[nodiscard]] bool isStraySecondPress(Position position) const;
    [[nodiscard]] bool replays(Position position) const;
    [[nodiscard]] bool isAudible(const MediaKey& key) const;
    [[nodiscard]] Milliseconds lockTime() const;
    [[nodiscard]] Milliseconds computerPace() const;
    void flip(Position position);
    void settle();
    void waitForWhatIsNext();
    void waitThenListen(Milliseconds time, const std::function<void()>& then);
    [[nodiscard]] GameRecord snapshot() const;

    const Settings& m_settings;
    GameRecord m_dealt;
    Game m_game;
    QList<Side> m_sides;
    QList<Side> m_perceived;
    QSet<MediaKey> m_inaudible;
    QList<bool> m_backs;
    std::unique_ptr<PictureCache> m_pictures;
    Recorder m_recorder;
    ComputerSeats m_computers;
    Stopwatch m_playingTime;
    Countdown m_countdown;
    bool m_pausedByPlayer = false;
    bool m_interrupted = false;
    bool m_missHeld = false;
    bool m_sounding = false;
    /// Whether the wait under way is only for a sound.
    bool m_listening = false;
    /// Whether the comparison under way has had its judged().
    bool m_judged = false;
    bool m_needsOwnId;
    GameTerms m_terms;
    TableState m_state;
};

} // namespace memorygame
