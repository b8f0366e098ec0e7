#include "memorygame/session/user.h"

#include "memorygame/platform/languages.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/personal_decks.h"

namespace memorygame {

User::User(const Locations& locations, Options options, Notices& notices)
    : m_people(locations), m_options(std::move(options)), m_notices(notices),
      m_library(locations.decksFolder()) {
    const QString& name = m_options.profile;
    std::optional<Person> person = name.isEmpty() ? m_people.current() : m_people.findByName(name);
    if (!person) {
        person = m_people.newcomer();
        person->name = name;
        if (const QString error = m_people.save(*person); !error.isEmpty())
            notices.addToNextGame({tr("%1 cannot be added (%2). You can play on.").arg(name, error)});
    }
    load(*person);
    m_setup = m_options.appliedTo(m_setup);
    connect(this, &User::settingsChanged, this, &User::followLanguage);
}

void User::load(const Person& person) {
    auto profile = std::make_shared<Profile>(m_people.locationsOf(person));
    m_person = person;
    m_library = libraryOf(m_people, person);
    m_keeper = std::make_unique<GameKeeper>(*profile);
    m_profile = std::move(profile);
    m_profile->overrideSettings([this](Settings& settings) {
        m_options.adjust(settings);
        if (const GameKind* kind = findKind(settings.setup.kind); !kind || !kind->isRemembered)
            settings.setup.kind = GameSetup().kind;
    });
    m_setup = settings().setup;
    connect(m_profile.get(), &Profile::settingsFailed, &m_notices, &Notices::add);
    connect(m_profile.get(), &Profile::gamesFailed, &m_notices, &Notices::setLasting);
    connect(m_profile.get(), &Profile::settingsChanged, this, &User::settingsChanged);
    connect(m_keeper.get(), &GameKeeper::undoEnded, this, &User::undoEnded);
    connect(m_keeper.get(), &GameKeeper::standingFound, this, &User::standingFound);
    m_notices.setLasting({});
    followLanguage();
}

void User::follow(const GameChoice& choice) {
    const bool switches = choice.person().id != m_person.id;
    if (switches)
        load(choice.person());
    dropDeckOption();
    changeSettings([&](Settings& settings) { choice.applyExtras(settings); });
    if (switches)
        emit settingsChanged();
    if (const QString error =
            m_people.current().id == m_person.id ? QString() : m_people.setCurrent(m_person);
        !error.isEmpty())
        m_notices.add(tr("The game cannot remember who is playing (%1).").arg(error));
}

bool User::followRename(const QString& oldName, const QString& name) {
    const auto rename = [&](Settings& settings) { settings.renamePlayer(oldName, name); };
    for (const Person& person : m_people.present()) {
        if (person.id != m_person.id)
            Profile(m_people.locationsOf(person)).changeSettings(rename);
    }
    changeSettings(rename);
    Settings ofThisRun{.setup = m_setup};
    rename(ofThisRun);
    m_setup = ofThisRun.setup;
    if (!reloadPerson())
        return false;
    emit settingsChanged();
    return true;
}

void User::forgetDeck(const DeckId& id) {
    const auto forget = [&](GameSetup& setup) {
        if (setup.deck == id.text())
            setup.setDeck({});
    };
    forget(m_setup);
    m_keeper->changeReplacedSetups(forget);
    changeSettings([&](Settings& settings) { forget(settings.setup); });
}

void User::lendAccess(const Access& access) {
    m_profile->overrideSettings([&](Settings& settings) { settings.access = access; });
    emit settingsChanged();
}

void User::unlock() {
    m_options.locked = false;
    changeSettings([](Settings& settings) { settings.locked = false; });
}

/// The environment's key is for a search from the command line, or for a player who has stored none.
QString User::giphyKey() const {
    const QString fromEnvironment = qEnvironmentVariable("GIPHY_API_KEY").trimmed();
    const bool askedFor = m_options.deck && !fromEnvironment.isEmpty();
    return askedFor || settings().giphyKey.isEmpty() ? fromEnvironment : settings().giphyKey;
}

std::shared_ptr<Profile> User::profileOf(const Person& person) const {
    if (person.id == m_person.id)
        return m_profile;
    auto profile = std::make_shared<Profile>(m_people.locationsOf(person));
    connect(profile.get(), &Profile::settingsFailed, &m_notices, &Notices::add);
    return profile;
}

void User::followLanguage() {
    const Language& before = gameLanguage();
    useLanguage(languageOrSystems(settings().language));
    if (&gameLanguage() == &before)
        return;
    reloadPerson(); // an unnamed person's placeholder name is translated
    emit languageChanged();
}

bool User::reloadPerson() {
    const QList<Person> present = m_people.present();
    const auto found = std::ranges::find(present, m_person.id, &Person::id);
    if (found != present.end())
        m_person = *found;
    return found != present.end();
}

} // namespace memorygame
