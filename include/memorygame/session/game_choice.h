#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/storage/people.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// The choices made on the page Choose a game. They take effect only when a Session plays them.
class GameChoice {
public:
    enum class Company { Alone, Together, Computer };

    /// Starts from what is stored for the person.
    GameChoice(const Person& person, const People& people);
    GameChoice(Person person, Settings settings, QList<Person> everyone, bool hasUnfinishedGame = false);

    void setDeck(const DeckId& id);
    /// No parts are the whole deck.
    void setParts(const QStringList& parts) { change().parts = parts; }
    void setGroups(int groups);
    void setOpening(const Opening& opening) { change() = openedAs(opening, m_settings.setup); }
    /// Also switches to the kind's own board size, unless the player has picked one.
    void setKind(const GameKind& kind);
    /// A level always brings its own size.
    void setLevel(const GameKind& level);
    void setCustomBoard(const BoardSpec& board);

    void setCompany(Company company);
    void setOpponent(const ComputerLevel& level);
    /// Adds the named player to the game, or removes them if they are in it. Against the computer, several
    /// are one team.
    void toggleSeat(const QString& name);
    void toggleHelp(const QString& name);
    void togglePassing() { change().house.alwaysPasses = !setup().house.alwaysPasses; }
    /// Each plays for themselves.
    void setPlayers(const QList<Player>& players);
    void toggle(bool GameSetup::* option) { change().*option = !(setup().*option); }
    void toggle(bool Variant::* option) { change().variant.*option = !(setup().variant.*option); }
    void toggle(bool Settings::* option);
    /// Takes over what has been picked for another person. If nothing has, this person keeps their own game.
    void keepPicksOf(const GameChoice& other);
    /// An empty `to` means that the person has been removed.
    void rename(const QString& from, const QString& to);
    void setEveryone(const QList<Person>& everyone);
    /// Records what the chosen deck holds, so that the board is never larger than the deck can fill.
    void describeDeck(const DeckSummary& deck, const DeckCapacity& capacity) {
        m_deck = deck;
        m_capacity = capacity;
    }

    [[nodiscard]] const Person& person() const { return m_person; }
    [[nodiscard]] const QList<Person>& everyone() const { return m_everyone; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }

    /// Whether the choice is made from within the lock.
    [[nodiscard]] bool isConfined() const { return m_isConfined; }

    [[nodiscard]] GameSetup setup() const;
    /// The board as it will be dealt. A deck with unlike sides is always dealt in pairs.
    [[nodiscard]] BoardSpec board() const;
    [[nodiscard]] std::vector<int> sizes() const;
    [[nodiscard]] const DeckSummary& deck() const { return m_deck; }
    /// The chosen parts that the deck has, in its order.
    [[nodiscard]] QStringList parts() const;
    [[nodiscard]] bool canPairWithNames() const;
    [[nodiscard]] bool hasPhotos() const;
    [[nodiscard]] bool hasUnlikeSides() const;
    [[nodiscard]] Company company() const;
    /// The name under which the person plays with others.
    [[nodiscard]] QString ownName() const;
    /// Who can be seated in a game together.
    [[nodiscard]] QStringList offeredNames() const;
    /// The name of a team that is not on offer yet. Empty if the table is full.
    [[nodiscard]] QString nextTeam() const;
    /// Why the choice cannot be played yet. Empty if it can.
    [[nodiscard]] QString problem() const;
    /// Why other cards than the chosen ones will be dealt. Usually empty.
    [[nodiscard]] QString remark() const;
    /// Whether Play continues the person's unfinished game, because nothing else has been picked.
    [[nodiscard]] bool resumes() const { return m_resumes; }

    /// Copies the settings that the page offers besides the set-up, such as the lock.
    void applyExtras(Settings& settings) const;

private:
    /// The set-up, for changing. Any change deselects the unfinished game and a kind that is not remembered.
    [[nodiscard]] GameSetup& change();
    /// Falls back to the default kind, if the chosen one does not let the player choose the board.
    void allowBoardChoice();
    void seat(const QList<Player>& players, bool oneTeam);
    [[nodiscard]] bool knowsDeck() const;

    Person m_person;
    Settings m_settings;
    QList<Person> m_everyone;
    bool m_resumes = false;
    DeckSummary m_deck;
    DeckCapacity m_capacity;
    /// The chosen kind if it is not remembered, and else null. The stored set-up keeps its own kind.
    const GameKind* m_once = nullptr;
    /// Kept so that a name stays on offer when its seat is given up.
    QStringList m_seatedBefore;

    /// The options outside the set-up that have been switched, and whether anything in it has been picked.
    QList<bool Settings::*> m_toggled;
    bool m_hasPicked = false;
    QList<Player> m_usualPlayers;
    bool m_isConfined;
    bool m_sizePicked = false;
    bool m_together = false;
};

} // namespace memorygame
