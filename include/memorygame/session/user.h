#pragma once

#include "memorygame/decks/deck_library.h"
#include "memorygame/session/game_keeper.h"
#include "memorygame/session/notices.h"
#include "memorygame/session/options.h"
#include "memorygame/storage/people.h"
#include "memorygame/storage/profile.h"

namespace memorygame {

class GameChoice;

/// The person whose settings, games and decks are in use. It stays the same object when another person takes
/// over, so views connect to it once.
class User : public QObject {
    Q_OBJECT

public:
    /// The person whom the options name, who is added if they are new, or else the one who was chosen last.
    /// What cannot be stored is told through `notices`.
    User(const Locations& locations, Options options, Notices& notices);

    /// Takes over the choice's person, with whom the next start then opens, and its settings. For another
    /// person, no table may be using the settings.
    void follow(const GameChoice& choice);
    /// Follows a new name in everyone's set-ups, or a removal if `name` is empty. False if this person has
    /// gone.
    [[nodiscard]] bool followRename(const QString& oldName, const QString& name);
    /// Keeps later games from asking for a deck that has been deleted.
    void forgetDeck(const DeckId& id);

    void changeSettings(const std::function<void(Settings&)>& change) { m_profile->changeSettings(change); }
    /// Gives them these ways of pressing, until the program ends or they change them.
    void lendAccess(const Access& access);
    void unlock();
    /// For this run alone.
    void setSetup(const GameSetup& setup) { m_setup = setup; }
    /// From now on, the deck is the player's choice and not the command line's.
    void dropDeckOption() { m_options.deck.reset(); }

    [[nodiscard]] const People& people() const { return m_people; }
    [[nodiscard]] const Person& person() const { return m_person; }
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] Profile& profile() const { return *m_profile; }
    [[nodiscard]] GameKeeper& keeper() const { return *m_keeper; }
    [[nodiscard]] const Settings& settings() const { return m_profile->settings(); }
    /// What New game deals: the settings' set-up, with this run's options.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    /// Without the decks that are for someone else.
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] QString giphyKey() const;
    /// Anyone's. For this person it is profile() itself.
    [[nodiscard]] std::shared_ptr<Profile> profileOf(const Person& person) const;

signals:
    void settingsChanged();
    /// The language has changed, so views must set their texts again.
    void languageChanged();
    // These two pass on the signals of the person's GameKeeper.
    void undoEnded();
    void standingFound();

private:
    void load(const Person& person);
    void followLanguage();
    /// False if they have been removed.
    bool reloadPerson();

    People m_people;
    Options m_options;
    Notices& m_notices;
    Person m_person;
    DeckLibrary m_library;
    std::shared_ptr<Profile> m_profile;
    std::unique_ptr<GameKeeper> m_keeper;
    GameSetup m_setup;
};

} // namespace memorygame
