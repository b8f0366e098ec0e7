#include "memorygame/play/host.h"

#include "memorygame/decks/languages.h"
#include "memorygame/engine/review.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/game_choice.h"
#include "memorygame/play/personal_decks.h"
#include "memorygame/play/practice.h"
#include "memorygame/storage/daily_deal.h"

namespace memorygame {

Host::Host(const Locations& locations, Options options, Clock clock)
    : m_people(locations), m_library(locations.decksFolder()), m_clock(std::move(clock)),
      m_supply(m_library) {
    m_options = std::move(options);
    const QString& name = m_options.profile;
    std::optional<Person> person = name.isEmpty() ? m_people.current() : m_people.findByName(name);
    if (!person) {
        person = m_people.newcomer();
        person->name = name;
        if (const QString error = m_people.save(*person); !error.isEmpty())
            m_notes.append(tr("%1 cannot be added (%2). You can play on.").arg(name, error));
    }
    adopt(*person);
    connect(this, &Host::settingsChanged, this, &Host::followLanguage);
    connect(&m_supply, &DeckSupply::waiting, this, &Host::tableChanged);
    connect(&m_supply, &DeckSupply::supplied, this, &Host::dealSupplied);
}

Host::~Host() = default;

void Host::adopt(const Person& person) {
    auto profile = std::make_unique<Profile>(m_people.locationsOf(person));
    m_person = person;
    m_library = libraryOf(m_people, person);
    m_supply.setLibrary(m_library);
    m_keeper = std::make_unique<GameKeeper>(*profile);
    m_profile = std::move(profile);
    m_profile->overrideSettings(std::bind_front(&Options::adjust, m_options));
    m_setup = settings().setup;
    connect(m_profile.get(), &Profile::settingsFailed, &m_notices, &Notices::add);
    connect(m_profile.get(), &Profile::gamesFailed, &m_notices, &Notices::setLasting);
    connect(m_profile.get(), &Profile::settingsChanged, this, &Host::settingsChanged);
    connect(m_keeper.get(), &GameKeeper::undoEnded, this, &Host::undoEnded);
    connect(m_keeper.get(), &GameKeeper::standingFound, this, &Host::standingFound);
    followLanguage();
}

void Host::followLanguage() {
    const Language& before = gameLanguage();
    useLanguage(languageOrSystems(settings().language));
    if (&gameLanguage() == &before)
        return;
    const QList<Person> present = m_people.present(); // one who has never been named is called by a word
    if (const auto found = std::ranges::find(present, m_person.id, &Person::id); found != present.end())
        m_person = *found;
    if (m_table)
        m_table->translate();
    emit languageChanged();
}

void Host::start() {
    const Options options = m_options;
    m_setup = options.appliedTo(settings().setup);
    begin(!options.choosesGame());
    if (m_table)
        return;
    if (options.mode && options.mode->daily) {
        playDaily(QDate::currentDate());
    } else if (options.paths.isEmpty()) {
        deal(blankRecord(m_setup, options.deal));
    } else {
        m_dealt = blankRecord(m_setup, options.deal);
        emit tableChanged();
        emit pathsGiven({.paths = options.paths, .table = options.table});
    }
}

/// Opens the person's games, and sets a table only for one that it resumes.
void Host::begin(bool resumes) {
    const GameKeeper::Start found = m_keeper->open(
        resumes, [this](const GameRecord& game) { return m_library.hides(DeckId(game.deck)); });
    m_notes += found.notes;
    if (found.unfinished)
        setTable(*found.unfinished, true, {});
}

/// The game under way stays with the person whom it belongs to. Its callers go on to set a table.
void Host::switchTo(const Person& person) {
    m_supply.cancel();
    m_table.reset();
    m_practice.reset();
    m_only.reset();
    m_dealt = {};
    m_pictures.clear();
    m_notices.reset();
    adopt(person);
    m_notices.setLasting({});
}

void Host::play(const GameChoice& choice) {
    const bool switches = choice.person().id != m_person.id;
    if (switches)
        switchTo(choice.person());
    else if (!goesOnWith(choice))
        leaveTable();
    m_options.deck.reset();
    m_profile->changeSettings([&](Settings& settings) { choice.applyExtras(settings); });
    if (const QString error =
            m_people.current().id == m_person.id ? QString() : m_people.setCurrent(m_person);
        !error.isEmpty())
        m_notices.add(tr("The game cannot remember who is playing (%1).").arg(error));
    if (switches) {
        begin(!choice.isDaily() && choice.resumes());
        emit settingsChanged();
    } else if (m_table && isLocked()) {
        emit lockChanged();
    }
    if (m_table)
        return;
    if (choice.only()) {
        m_setup = choice.setup();
        playOnly(*choice.only());
    } else if (choice.isDaily()) {
        playDaily(QDate::currentDate());
    } else {
        changeSetup([&](GameSetup& setup) { setup = choice.setup(); });
    }
}

/// Asking for the day's deal again must not cost its first try.
bool Host::goesOnWith(const GameChoice& choice) const {
    const bool isTodays = m_dealt.mode->daily && m_dealt.deal == dealOfDay(QDate::currentDate());
    return m_table && !isDecided() && (choice.isDaily() ? isTodays : choice.resumes());
}

void Host::personChanged(const QString& oldName, const QString& name) {
    const QList<Person> present = m_people.present();
    const auto rename = [&](Settings& settings) { settings.renamePlayer(oldName, name); };
    for (const Person& person : present) {
        if (person.id != m_person.id)
            Profile(m_people.locationsOf(person)).changeSettings(rename);
    }
    m_profile->changeSettings(rename);
    Settings ofThisRun{.setup = m_setup};
    rename(ofThisRun);
    m_setup = ofThisRun.setup;

    if (const auto found = std::ranges::find(present, m_person.id, &Person::id); found != present.end()) {
        m_person = *found;
        emit settingsChanged();
    } else {
        play(GameChoice(present.first(), m_people));
    }
}

void Host::playDaily(QDate day) {
    leaveTable();
    // From the file, because another window may have had the day's first try.
    const DealNumber tried =
        std::max(settings().triedDaily, readSettings(m_profile->locations().settingsFile).triedDaily);
    m_dealt = dailyRecord(day, tried);
    m_supply.request(deckFor(dailySetup()), m_dealt.board.groups, {});
}

void Host::playOnly(const Deck& cards) {
    m_supply.cancel();
    leaveTable();
    m_only = cards;
    m_dealt = blankRecord({.groups = static_cast<int>(cards.entries.size())}, {});
    m_dealt.chosenDeal = true;
    dealSupplied({.deck = cards});
}

bool Host::hasGameUnderWay() const {
    return m_table && (m_table->isBegun() || (m_practice && m_practice->round() > 1)) && !isDecided();
}

bool Host::isDecided() const {
    return m_table->state().decided && (!m_practice || m_practice->isOver());
}

bool Host::isOver() const {
    return m_table && m_table->state().phase == Phase::Finished && isDecided();
}

Result Host::result() const {
    return m_practice ? m_practice->result() : resultOf(m_table->decidedGame().value(), standing());
}

std::optional<GameSetup> Host::biggerBoard() {
    const std::optional<GameRecord> game = m_table ? m_table->decidedGame() : std::nullopt;
    if (!game || game->mode->daily || m_practice || m_only || Score::of(*game).stars < mostStars)
        return std::nullopt;
    GameSetup setup = setupOf(*game, m_setup);
    const int most = setup.deck.isEmpty() ? BoardSpec::maxCards : m_supply.entriesOf(DeckId(setup.deck));
    const std::vector<int> sizes = boardSizes(game->board.groupSize, most);
    const auto next = std::ranges::upper_bound(sizes, game->board.groups);
    if (next == sizes.end())
        return std::nullopt;
    setup.setGroups(*next);
    return setup;
}

void Host::unlock() {
    m_options.locked = false;
    m_profile->changeSettings([](Settings& settings) { settings.locked = false; });
    emit settingsChanged();
    emit lockChanged();
}

void Host::lendAccess(const Access& access) {
    m_profile->overrideSettings([&](Settings& settings) { settings.access = access; });
    emit settingsChanged();
}

Furniture Host::furniture() const {
    return Furniture::of(*m_dealt.mode, !m_dealt.players.isEmpty(), settings().justPlay, isLocked());
}

void Host::playOpenedDeck(const DeckId& id) {
    leaveTable();
    if (id.isOwn())
        m_setup.deck = id.text();
    deal(blankRecord(m_setup, m_options.deal));
}

void Host::tell(const QStringList& notes, const std::optional<Offer>& offer,
                const std::function<void()>& deal) {
    m_notes += notes;
    m_offer = offer ? offer : m_offer;
    deal();
    if (!m_table)
        return;
    for (const QString& note : std::exchange(m_notes, {}))
        m_notices.add(note);
    if (const std::optional<Offer> untold = std::exchange(m_offer, {}))
        m_notices.addOffer(*untold);
}

void Host::newGame(std::optional<DealNumber> deal) {
    if (m_only && !deal) {
        playOnly(Deck(*m_only));
        return;
    }
    if (isLocked() && m_dealt.mode->daily) {
        playDaily(QDate::currentDate());
        return;
    }
    leaveTable();
    if (isLocked() && !m_dealt.faces.isEmpty()) // a resumed game may be unlike the set-up
        m_setup = setupOf(m_dealt, m_setup);
    this->deal(nextRecord(m_dealt, m_setup, deal));
}

void Host::replay() {
    if (!m_table || m_practice)
        return;
    const std::optional<Deck> only = m_only;
    leaveTable();
    m_only = only;
    setTable(replayOf(m_dealt), false, {});
}

void Host::dealEmojiInstead() {
    m_supply.cancel();
    if (m_table)
        return;
    m_practice.reset();
    if (m_dealt.mode->lesson)
        m_dealt = blankRecord({}, {});
    dealSupplied({.deck = emojiDeck()});
}

void Host::undo() {
    if (!canUndo())
        return;
    m_supply.cancel();
    leaveTable();
    const ReplacedGame game = m_keeper->undo();
    m_setup = game.setup;
    m_pictures = game.pictures;
    setTable(game.record, true, {});
    m_profile->changeSettings([&](Settings& settings) { settings.setup = game.storedSetup; });
}

void Host::changeSetup(const std::function<void(GameSetup&)>& change) {
    leaveTable();
    change(m_setup);
    deal(nextRecord(m_dealt, m_setup, {}));
    m_profile->changeSettings([&](Settings& settings) {
        change(settings.setup);
        if (std::ranges::count(settings.setup.players, nullptr, &Player::computer) > 1)
            settings.company = settings.setup.players;
    });
}

void Host::chooseDeck(const DeckId& id, bool pairWithNames) {
    m_options.deck.reset();
    changeSetup([&](GameSetup& setup) {
        setup.deck = id.text();
        setup.pairWithNames = pairWithNames;
    });
}

void Host::forgetDeck(const DeckId& id) {
    const auto forget = [&](GameSetup& setup) {
        if (setup.deck == id.text())
            setup.deck.clear();
    };
    forget(m_setup);
    m_keeper->changeReplacedSetups(forget);
    m_profile->changeSettings([&](Settings& settings) { forget(settings.setup); });
}

void Host::setInterrupted(Interruption interruption, bool interrupted) {
    m_interruptions.removeAll(interruption);
    if (interrupted)
        m_interruptions.append(interruption);
    if (m_table)
        m_table->setInterrupted(isInterrupted());
}

/// Its callers go on to set another table, or to wait for one, before anyone can look.
void Host::leaveTable() {
    m_table.reset();
    m_practice.reset();
    m_only.reset();
    m_keeper->giveUp(m_pictures, m_setup);
    m_notices.reset();
}

void Host::deal(GameRecord blank) {
    m_dealt = std::move(blank);
    if (m_dealt.mode->lesson)
        beginLesson();
    else
        m_supply.request(deckFor(m_setup), m_dealt.board.groups, giphyKey());
}

void Host::beginLesson() {
    m_supply.cancel();
    m_practice = std::make_unique<Practice>(m_dealt, m_profile->games());
    connect(m_practice.get(), &Practice::dealt, this,
            [this](const Deal& round) { setTable(round.record, false, round.notes); });
    m_practice->begin(deckFor(m_setup), m_library);
    if (!m_table)
        emit tableChanged();
}

void Host::dealSupplied(const SuppliedDeck& supplied) {
    const Deal deal = dealOrFallBack(m_dealt, supplied.deck, supplied.problem,
                                     m_setup.pairWithNames && !m_dealt.mode->daily);
    m_pictures = supplied.pictures;
    setTable(deal.record, false, deal.notes);
}

void Host::setTable(const GameRecord& record, bool resumed, const QStringList& notes) {
    m_dealt = record;
    if (const DeckId deck(record.deck); deck.isOwn() && record.deckTitle.isEmpty())
        m_dealt.deckTitle = m_library.load(deck).value_or(Deck()).title;
    auto pictures = std::make_unique<PictureCache>(sidesOf(record), m_library, m_pictures);
    m_notes += notes;
    if (!pictures->isComplete())
        m_notes.append(tr("This game's pictures have gone, so its cards show their names."));
    m_notices.addQuietly(std::exchange(m_notes, {}), std::exchange(m_offer, {}));
    m_table = std::make_unique<Table>(
        Table::Setting{m_dealt, resumed, std::move(pictures), std::bind_front(&Host::record, this)},
        settings(), m_clock);
    m_table->setInterrupted(isInterrupted());
    connect(this, &Host::settingsChanged, m_table.get(), &Table::refresh);
    connect(m_table.get(), &Table::flipped, this, [this] {
        if (m_table->state().decided) // the result needs their room
            m_notices.reset();
    });
    connect(m_table.get(), &Table::finished, this, &Host::endTable);
    emit tableChanged();
}

void Host::record(const GameRecord& game, Occasion occasion) {
    if (m_practice && occasion == Occasion::PersonFlipped)
        m_practice->note(game);
    m_keeper->record(game, occasion);
}

void Host::endTable() {
    if (isOver())
        emit finished();
    else // once this table has returned
        QMetaObject::invokeMethod(m_practice.get(), &Practice::dealNextRound, Qt::QueuedConnection);
}

/// The environment's key is for a search from the command line, or for a player who has stored none.
QString Host::giphyKey() const {
    const QString fromEnvironment = qEnvironmentVariable("GIPHY_API_KEY").trimmed();
    const bool askedFor = m_options.deck && !fromEnvironment.isEmpty();
    return askedFor || settings().giphyKey.isEmpty() ? fromEnvironment : settings().giphyKey;
}

} // namespace memorygame
