#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/storage/people.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// What is being put together on the page Choose a game. It changes nothing until a Session plays it.
class GameChoice {
public:
    enum class Company { Alone, Together, Computer };

    /// Starts from what is stored for the person.
    GameChoice(const Person& person, const People& people);
    GameChoice(Person person, Settings settings, QList<Person> everyone, bool hasUnfinishedGame = false);

    void setDeck(const DeckId& id);
    void setGroups(int groups);
    /// A kind brings its own size, unless one has been picked.
    void setKind(const GameKind& kind);
    void setCustomBoard(const BoardSpec& board);

    void setCompany(Company company);
    void setOpponent(const ComputerLevel& level);
    /// Seats someone in a game together, or lets them go.
    void toggleSeat(const QString& name);
    void setPlayers(const QList<Player>& players);
    void toggle(bool GameSetup::* option) { change().*option = !(setup().*option); }
    void toggle(bool Variant::* option) { change().variant.*option = !(setup().variant.*option); }
    void toggle(bool Settings::* option) { m_settings.*option = !(m_settings.*option); }
    /// An empty name is for someone who has been removed.
    void rename(const QString& from, const QString& to);
    void setEveryone(const QList<Person>& everyone);
    /// Tells it what the chosen deck holds, so that the board is never larger than that can fill.
    void describeDeck(const DeckSummary& deck) { m_deck = deck; }

    [[nodiscard]] const Person& person() const { return m_person; }
    [[nodiscard]] const QList<Person>& everyone() const { return m_everyone; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }

    [[nodiscard]] GameSetup setup() const;
    /// As it will be dealt, which is in pairs if their sides are unlike.
    [[nodiscard]] BoardSpec board() const;
    [[nodiscard]] std::vector<int> sizes() const;
    [[nodiscard]] const DeckSummary& deck() const { return m_deck; }
    [[nodiscard]] bool canPairWithNames() const;
    [[nodiscard]] bool hasPhotos() const;
    [[nodiscard]] bool hasUnlikeSides() const;
    [[nodiscard]] Company company() const;
    /// Who can be seated in a game together.
    [[nodiscard]] QStringList offeredNames() const;
    /// Why it cannot be played yet, or nothing.
    [[nodiscard]] QString problem() const;
    /// Why it will be played with other cards than those chosen, or nothing.
    [[nodiscard]] QString remark() const;
    /// Whether it is to go on with the person's unfinished game, because no other has been picked.
    [[nodiscard]] bool resumes() const { return m_resumes; }

    /// Sets what the page chooses beside the game itself.
    void applyExtras(Settings& settings) const;

private:
    /// To change it is to leave the unfinished game, and a kind that is not remembered.
    [[nodiscard]] GameSetup& change();
    /// Falls back to the default kind, if the chosen one does not let the player choose the board.
    void allowBoardChoice();
    [[nodiscard]] bool knowsDeck() const;
    [[nodiscard]] QString ownName() const;

    Person m_person;
    Settings m_settings;
    QList<Person> m_everyone;
    bool m_resumes = false;
    DeckSummary m_deck;
    /// The chosen kind, if it is one that is not remembered. The set-up then keeps its own.
    const GameKind* m_once = nullptr;
    /// Kept so that a name stays on offer when its seat is given up.
    QStringList m_seatedBefore;

    bool m_sizePicked = false;
    bool m_together = false;
};

} // namespace memorygame
