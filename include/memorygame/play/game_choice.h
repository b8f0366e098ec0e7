#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/people.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// What is being put together on the page Choose a game. It changes nothing until a Host plays it.
class GameChoice {
public:
    enum class Company { Alone, Together, Computer };

    /// Starts from what is stored for the person.
    GameChoice(const Person& person, const People& people);
    GameChoice(Person person, Settings settings, QList<Person> everyone, bool hasUnfinishedGame = false);

    void setDeck(const DeckId& id);
    void setGroups(int groups);
    /// A mode brings its own size, unless one has been picked.
    void setMode(const Mode& mode);
    void setCustomBoard(const BoardSpec& board);
    /// As Host::playOnly().
    void setOnly(const Deck& cards);
    void setCompany(Company company);
    void setOpponent(const ComputerLevel& level);
    /// Seats someone in a game together, or lets them go.
    void toggleSeat(const QString& name);
    void setPlayers(const QList<Player>& players);
    void toggle(bool GameSetup::* option);
    void toggle(bool Settings::* option) { m_settings.*option = !(m_settings.*option); }
    /// An empty name is for someone who has been removed.
    void rename(const QString& from, const QString& to);
    void setEveryone(const QList<Person>& everyone);
    /// Tells it what the chosen deck holds, so that the board is never larger than that can fill.
    void describeDeck(const DeckSummary& deck) { m_deck = deck; }

    [[nodiscard]] const Person& person() const { return m_person; }
    [[nodiscard]] const QList<Person>& everyone() const { return m_everyone; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }
    [[nodiscard]] bool isDaily() const { return m_daily; }
    [[nodiscard]] const std::optional<Deck>& only() const { return m_only; }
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
    /// To change it is to leave the unfinished game, and the day's deal.
    [[nodiscard]] GameSetup& change();
    /// For a choice that a lesson does not have.
    void leaveLesson();
    [[nodiscard]] bool knowsDeck() const;
    [[nodiscard]] QString ownName() const;

    Person m_person;
    Settings m_settings;
    QList<Person> m_everyone;
    bool m_resumes = false;
    DeckSummary m_deck;
    std::optional<Deck> m_only;
    /// Kept so that a name stays on offer when its seat is given up.
    QStringList m_seatedBefore;
    bool m_daily = false;
    bool m_sizePicked = false;
    bool m_together = false;
};

} // namespace memorygame
