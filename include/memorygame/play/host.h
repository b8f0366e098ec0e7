#pragma once

#include "memorygame/play/deck_supply.h"
#include "memorygame/play/game_keeper.h"
#include "memorygame/play/notices.h"
#include "memorygame/play/options.h"

namespace memorygame {

/// Decides what is played next, and sets a table for it.
class Host : public QObject {
    Q_OBJECT

public:
    enum class Interruption { Minimised, Dialog };

    /// There is no game until start().
    Host(std::unique_ptr<Profile> profile, const DeckLibrary& library, Clock clock = steadyNow);
    ~Host() override;

    /// Returns to the unfinished game, or deals one if there is none or the options ask for one.
    /// With paths, it emits pathsGiven() and waits for playOpenedDeck().
    void start(const Options& options);
    /// Stores the game under way for the profile that it belongs to, and starts with this one.
    void switchTo(std::unique_ptr<Profile> profile);
    /// Deals as the command line asked, with the deck from its paths, or the usual one if there is no `id`.
    void playOpenedDeck(const DeckId& id, const QStringList& notes);

    void newGame(std::optional<DealNumber> deal = {});
    void replay();
    /// Gives up waiting for a deck.
    void dealEmojiInstead();
    /// Brings back the game that was replaced, if canUndo().
    void undo();
    /// Changes the set-up, for this run and later ones, and deals a new game.
    void changeSetup(const std::function<void(GameSetup&)>& change);
    void chooseDeck(const DeckId& id, bool pairWithNames);
    /// Keeps later games from asking for a deck that has been deleted.
    void forgetDeck(const DeckId& id);
    /// Any game is paused while an interruption lasts.
    void setInterrupted(Interruption interruption, bool interrupted);

    /// Null while a deck is being waited for.
    [[nodiscard]] Table* table() const { return m_table.get(); }
    [[nodiscard]] Profile& profile() const { return *m_profile; }
    [[nodiscard]] const Settings& settings() const { return m_profile->settings(); }
    /// The settings' set-up, with this run's options.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] const DeckSupply& supply() const { return m_supply; }
    [[nodiscard]] Notices& notices() { return m_notices; }
    [[nodiscard]] bool canUndo() const { return m_keeper->canUndo(); }
    [[nodiscard]] std::optional<Rank> rank() const { return m_keeper->rank(); }

signals:
    /// There is another table, or none.
    void tableChanged();
    void pathsGiven(const QStringList& paths);
    // These pass on what the profile of the moment says.
    void settingsChanged();
    void undoEnded();
    void rankFound();

private:
    void adopt(std::unique_ptr<Profile> profile);
    void leaveTable();
    void deal(GameRecord blank);
    void dealSupplied(const SuppliedDeck& supplied);
    void setTable(const GameRecord& record, bool resumed, const QStringList& notes);
    [[nodiscard]] QString giphyKey() const;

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
    std::unique_ptr<Table> m_table;
};

} // namespace memorygame
