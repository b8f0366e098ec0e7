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
    /// Loads the person whom the options name, adding them if they are new, or else the person chosen last.
    /// Failures to store anything are reported through `notices`.
    User(const Locations& locations, Options options, Notices& notices);

    /// Switches to the choice's person, for the next start too, and applies the choice's settings. Close the
    /// table before a change of person, because it refers to the old settings.
    void follow(const GameChoice& choice);
    /// Reads the person's files afresh. Close the table first.
    void load(const Person& person);
    /// Renames a player in everyone's set-ups; an empty `name` removes them. False if the user was removed.
    [[nodiscard]] bool followRename(const QString& oldName, const QString& name);
    /// Keeps later games from asking for a deck that has been deleted.
    void forgetDeck(const DeckId& id);

    void changeSettings(const std::function<void(Settings&)>& change) { m_profile->changeSettings(change); }
    /// Overrides the person's access settings until the program ends or the person changes them.
    void lendAccess(const Access& access);
    void unlock();
    /// Changes the set-up for this run only.
    void setSetup(const GameSetup& setup) { m_setup = setup; }
    /// Forgets --deck, once the player has chosen a deck.
    void dropDeckOption() { m_options.deck.reset(); }

    [[nodiscard]] const People& people() const { return m_people; }
    [[nodiscard]] const Person& person() const { return m_person; }
    [[nodiscard]] const Options& options() const { return m_options; }
    [[nodiscard]] Profile& profile() const { return *m_profile; }
    [[nodiscard]] GameKeeper& keeper() const { return *m_keeper; }
    [[nodiscard]] const Settings& settings() const { return m_profile->settings(); }
    /// What New game deals: the settings' set-up, with this run's options.
    [[nodiscard]] const GameSetup& setup() const { return m_setup; }
    /// The library without the decks that belong to someone else.
    [[nodiscard]] const DeckLibrary& library() const { return m_library; }
    [[nodiscard]] QString giphyKey() const;
    /// Opens any person's profile. For the current person it returns the one in use.
    [[nodiscard]] std::shared_ptr<Profile> profileOf(const Person& person) const;

signals:
    void settingsChanged();
    /// The language has changed, so views must set their texts again.
    void languageChanged();
    // These two pass on the signals of the person's GameKeeper.
    void undoEnded();
    void standingFound();

private:
    void followLanguage();
    /// Returns false if the person has been removed.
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
