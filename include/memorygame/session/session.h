#pragma once

#include "memorygame/session/activity.h"
#include "memorygame/session/deck_supply.h"
#include "memorygame/session/guidance.h"
#include "memorygame/session/sitting.h"
#include "memorygame/session/user.h"
#include "memorygame/session/viewer.h"
#include "memorygame/session/visible_controls.h"

namespace memorygame {

class GameChoice;

/// Decides what is played next: it starts an Activity, and makes a Table for each game that is dealt.
class Session : public QObject {
    Q_OBJECT

public:
    enum class State { Dealing, Playing, BetweenRounds, Over };

    /// The state is Dealing until start(). The clock must outlive the session.
    Session(const Locations& locations, Options options, const Clock& clock);

    /// Returns to the unfinished game, or deals one if there is none or the options ask for one. With paths
    /// among the options, it emits pathsGiven() and waits for playOpenedDeck().
    void start();
    /// Deals as the command line asked, with the deck made from its paths, or the usual deck for an empty
    /// `id`. The file's `opening` applies unless the command line names a mode or players.
    void playOpenedDeck(const DeckId& id, const QStringList& parts = {}, const Opening& opening = {});
    /// Reads all that is stored again, after a backup has been added, and goes on as this person.
    void reload(const Person& person);
    /// What the page Choose a game starts from.
    [[nodiscard]] GameChoice choice() const;
    /// Keeps the choice, and deals its game or goes on with the unfinished one.
    void play(const GameChoice& choice);
    /// Changes the set-up, for this run and later ones, and deals a new game.
    void changeSetup(const std::function<void(GameSetup&)>& change);
    void newGame(std::optional<DealNumber> deal = {});
    /// Deals this set-up, and keeps the usual one.
    void playOnce(const GameSetup& setup);
    /// Adapts the set-up of every game that is dealt from now on. A room seats its guests with it.
    using Seating = std::function<GameSetup(const GameSetup&)>;
    void setSeating(Seating seating) { m_seating = std::move(seating); }
    /// Gives up waiting for a deck.
    void dealEmojiInstead();
    /// Empty if there is no game that could be replayed or shared by its number.
    [[nodiscard]] std::optional<DealNumber> dealNumber() const;
    /// A journey's board cannot be replayed, because knowing it would count as remembering well.
    [[nodiscard]] bool canReplay() const { return dealNumber() && !controls().path; }
    void replay();
    /// Whether a replaced game can be brought back. A locked game has no Undo and no offers.
    [[nodiscard]] bool canUndo() const { return m_user.keeper().canUndo() && !m_user.settings().locked; }
    void undo();
    [[nodiscard]] std::optional<Offer> offer() const {
        return m_user.settings().locked ? std::nullopt : m_notices.offer();
    }

    [[nodiscard]] State state() const;
    /// The activity of the game at the table, or of the game that is being dealt.
    [[nodiscard]] const Activity& activity() const { return *m_activity; }
    [[nodiscard]] VisibleControls controls() const;
    [[nodiscard]] Guidance guidance() const { return {m_viewer.view(), controls()}; }
    /// Call these two only when the state is Over. The result has only what the controls allow.
    [[nodiscard]] Result result() const;
    [[nodiscard]] const GameRecord& finishedGame() const { return m_game; }

    [[nodiscard]] User& user() { return m_user; }
    [[nodiscard]] Viewer& viewer() { return m_viewer; }
    /// For the seats that are not at this computer. Null while Dealing.
    [[nodiscard]] Table* table() { return m_table.get(); }
    [[nodiscard]] Notices& notices() { return m_notices; }
    [[nodiscard]] const DeckSupply& supply() const { return m_supply; }
    [[nodiscard]] const Clock& clock() const { return m_clock; }

signals:
    /// The viewer has another table, or has begun to wait for one.
    void gameChanged();
    /// The state has become Over.
    void finished();
    void pathsGiven(const memorygame::Options& options);

private:
    [[nodiscard]] bool isUnfinished() const;
    void openGames(bool resumes);
    void resume(const GameRecord& game, const DownloadedPictures& pictures);
    void closeTable();
    void giveUpGame();
    void startActivity(const GameSetup& setup, std::optional<DealNumber> deal);
    void deal(const GameSetup& setup, std::optional<DealNumber> number = {});
    void dealAsTheOptionsAsk();
    void setTable(const Deal& deal, bool resumed);
    void record(const GameRecord& game, SaveReason reason);
    void followTableEnd();

    const Clock& m_clock;
    Notices m_notices;
    User m_user;
    DeckSupply m_supply;
    Viewer m_viewer;
    /// The game at the table as last recorded. While Dealing, it has no cards.
    GameRecord m_game;
    DownloadedPictures m_pictures;
    Sitting m_sitting;
    Seating m_seating;
    std::unique_ptr<Activity> m_activity;
    /// Null while Dealing. It is the last member, because it records its game as it is destroyed.
    std::unique_ptr<Table> m_table;
};

} // namespace memorygame
