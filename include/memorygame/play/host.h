#pragma once

#include "memorygame/decks/import/deck_source.h"
#include "memorygame/play/deck_supply.h"
#include "memorygame/play/furniture.h"
#include "memorygame/play/game_keeper.h"
#include "memorygame/play/notices.h"
#include "memorygame/play/options.h"
#include "memorygame/storage/people.h"

namespace memorygame {

class GameChoice;
class Practice;
struct Result;

/// Decides who plays and what is played next, and sets a table for it.
class Host : public QObject {
    Q_OBJECT

public:
    enum class Interruption { Minimised, Dialog, Page };

    /// For the person whom the options name, who is added if they are new, or else the one who was chosen
    /// last. There is no game until start().
    explicit Host(const Locations& locations, Options options = {}, Clock clock = steadyNow);
    ~Host() override;

    /// Returns to the unfinished game, or deals one if there is none or the options ask for one.
    /// With paths, it emits pathsGiven() and waits for playOpenedDeck().
    void start();
    /// Keeps the choice, and deals its game or goes on with the unfinished one.
    void play(const GameChoice& choice);

    /// Hears that someone has been saved under a name, or removed if that is empty. If it is the one who
    /// plays who has been removed, another takes over.
    void personChanged(const QString& oldName, const QString& name);
    /// Deals as the command line asked, with the deck from its paths, or the usual one if there is no `id`.
    void playOpenedDeck(const DeckId& id);
    /// These are told with the game that `deal` begins, or at once if it begins none.
    void tell(const QStringList& notes, const std::optional<Offer>& offer, const std::function<void()>& deal);

    void newGame(std::optional<DealNumber> deal = {});
    void replay();
    /// Later games are dealt from the set-up as before.
    void playDaily(QDate day);
    /// An ordinary game of all these cards, which sets no record. New game deals them again, until the set-up
    /// is next chosen.
    void playOnly(const Deck& cards);

    /// The game that has just been won with every star, one size up. Empty if there is none, or no such size.
    [[nodiscard]] std::optional<GameSetup> biggerBoard();
    /// Gives up waiting for a deck.
    void dealEmojiInstead();
    /// Brings back the game that was replaced, if canUndo().
    void undo();
    /// Changes the set-up, for this run and later ones, and deals a new game.
    void changeSetup(const std::function<void(GameSetup&)>& change);
    void chooseDeck(const DeckId& id, bool pairWithNames);
    /// Keeps later games from asking for a deck that has been deleted.
    void forgetDeck(const DeckId& id);
    void unlock();
    /// Gives the person these ways of pressing, until the program ends or they change them.
    void lendAccess(const Access& access);

    /// Any game is paused while an interruption lasts.
    void setInterrupted(Interruption interruption, bool interrupted);

    [[nodiscard]] bool isInterrupted() const { return !m_interruptions.isEmpty(); }

    /// Null while a deck is being waited for.
    [[nodiscard]] Table* table() const { return m_table.get(); }
    /// Null unless the table has a round of a lesson.
    [[nodiscard]] const Practice* practice() const { return m_table ? m_practice.get() : nullptr; }
    /// Whether the game has finished, and no other round follows.
    [[nodiscard]] bool isOver() const;
    /// Call it only if isOver().
    [[nodiscard]] Result result() const;
    [[nodiscard]] const People& people() const { return m_people; }
    [[nodiscard]] const Person& person() const { return m_person; }
    /// Whether a card has been turned, and the game is not yet decided.
    [[nodiscard]] bool hasGameUnderWay() const;
    [[nodiscard]] bool isLocked() const { return m_options.locked || settings().locked; }
    /// Of the game at the table, or the one that is being waited for.
    [[nodiscard]] Furniture furniture() const;
    [[nodiscard]] Profile& profile() const { return *m_profile; }
    [[nodiscard]] const Settings& settings() const { return m_profile->settings(); }
    /// The settings' set-up, with this run's options.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    /// As the person sees it.
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] const DeckSupply& supply() const { return m_supply; }
    [[nodiscard]] Notices& notices() { return m_notices; }
    /// Nothing is offered under the lock.
    [[nodiscard]] std::optional<Offer> offer() const { return isLocked() ? std::nullopt : m_notices.offer(); }
    [[nodiscard]] bool canUndo() const { return m_keeper->canUndo() && !isLocked(); }
    [[nodiscard]] const Standing& standing() const { return m_keeper->standing(); }

signals:
    /// There is another table, or none.
    void tableChanged();
    /// isOver() has become true.
    void finished();
    void pathsGiven(const memorygame::DeckSource& source);
    void lockChanged();
    /// Every text that is on show is in the wrong one.
    void languageChanged();

    // These pass on what the profile of the moment says.
    void settingsChanged();
    void undoEnded();
    void standingFound();

private:
    void adopt(const Person& person);
    void followLanguage();
    void switchTo(const Person& person);
    [[nodiscard]] bool goesOnWith(const GameChoice& choice) const;
    /// Needs a table.
    [[nodiscard]] bool isDecided() const;
    void begin(bool resumes);
    void leaveTable();
    void deal(GameRecord blank);
    void beginLesson();
    void dealSupplied(const SuppliedDeck& supplied);
    void setTable(const GameRecord& record, bool resumed, const QStringList& notes);
    void record(const GameRecord& game, Occasion occasion);
    void endTable();
    [[nodiscard]] QString giphyKey() const;

    People m_people;
    Person m_person;
    DeckLibrary m_library;
    Clock m_clock;
    DeckSupply m_supply;
    Notices m_notices;
    std::unique_ptr<Profile> m_profile;
    std::unique_ptr<GameKeeper> m_keeper;
    Options m_options;
    GameSetup m_setup;
    QList<Interruption> m_interruptions;
    /// The game at the table as it was dealt, or the one without cards that is waiting for its deck.
    GameRecord m_dealt;
    DownloadedPictures m_pictures;
    /// For the next table.
    QStringList m_notes;
    std::optional<Offer> m_offer;
    /// While playOnly() holds.
    std::optional<Deck> m_only;
    std::unique_ptr<Practice> m_practice;
    std::unique_ptr<Table> m_table;
};

} // namespace memorygame
