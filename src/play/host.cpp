#include "memorygame/play/host.h"

#include "memorygame/play/dealer.h"

namespace memorygame {

Host::Host(std::unique_ptr<Profile> profile, const DeckLibrary& library, Clock clock)
    : m_library(library), m_clock(std::move(clock)), m_supply(library) {
    adopt(std::move(profile));
    connect(&m_supply, &DeckSupply::waiting, this, &Host::tableChanged);
    connect(&m_supply, &DeckSupply::supplied, this, &Host::dealSupplied);
}

Host::~Host() = default;

void Host::adopt(std::unique_ptr<Profile> profile) {
    m_keeper = std::make_unique<GameKeeper>(*profile);
    m_profile = std::move(profile);
    m_setup = settings().setup;
    connect(m_profile.get(), &Profile::settingsFailed, &m_notices, &Notices::add);
    connect(m_profile.get(), &Profile::gamesFailed, &m_notices, &Notices::setLasting);
    connect(m_profile.get(), &Profile::settingsChanged, this, &Host::settingsChanged);
    connect(m_keeper.get(), &GameKeeper::undoEnded, this, &Host::undoEnded);
    connect(m_keeper.get(), &GameKeeper::rankFound, this, &Host::rankFound);
}

void Host::start(const Options& options) {
    m_options = options;
    m_setup = options.appliedTo(settings().setup);
    const GameKeeper::Start found = m_keeper->open(!options.choosesGame());
    m_notes = found.notes;
    if (found.unfinished) {
        setTable(*found.unfinished, true, {});
    } else if (options.paths.isEmpty()) {
        deal(blankRecord(m_setup, options.deal));
    } else {
        m_dealt = blankRecord(m_setup, options.deal);
        emit tableChanged();
        emit pathsGiven(options.paths);
    }
}

void Host::switchTo(std::unique_ptr<Profile> profile) {
    m_supply.cancel();
    m_table.reset();
    m_pictures.clear();
    m_notices.reset();
    m_notices.setLasting({});
    adopt(std::move(profile));
    start({});
    emit settingsChanged();
}

void Host::playOpenedDeck(const DeckId& id, const QStringList& notes) {
    leaveTable();
    if (id.isOwn())
        m_setup.deck = id.text();
    m_notes += notes;
    deal(blankRecord(m_setup, m_options.deal));
}

void Host::newGame(std::optional<DealNumber> deal) {
    leaveTable();
    this->deal(nextRecord(m_dealt, m_setup, deal));
}

void Host::replay() {
    if (!m_table)
        return;
    leaveTable();
    setTable(replayOf(m_dealt), false, {});
}

void Host::dealEmojiInstead() {
    m_supply.cancel();
    if (!m_table)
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
    newGame();
    m_profile->changeSettings([&](Settings& settings) { change(settings.setup); });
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
        m_table->setInterrupted(!m_interruptions.isEmpty());
}

/// Its callers go on to set another table, or to wait for one, before anyone can look.
void Host::leaveTable() {
    m_table.reset();
    m_keeper->giveUp(m_pictures, m_setup);
    m_notices.reset();
}

void Host::deal(GameRecord blank) {
    m_dealt = std::move(blank);
    m_supply.request(deckFor(m_setup), m_dealt.board.groups, giphyKey());
}

void Host::dealSupplied(const SuppliedDeck& supplied) {
    const Deal deal = dealOrFallBack(m_dealt, supplied.deck, supplied.problem, m_setup.pairWithNames);
    m_pictures = supplied.pictures;
    setTable(deal.record, false, deal.notes);
}

void Host::setTable(const GameRecord& record, bool resumed, const QStringList& notes) {
    m_dealt = record;
    auto pictures = std::make_unique<PictureCache>(sidesOf(record), m_library, m_pictures);
    m_notes += notes;
    if (!pictures->isComplete())
        m_notes.append(tr("This game's pictures have gone, so its cards show their names."));
    m_notices.reset(std::exchange(m_notes, {}) + m_notices.ofThisGame());
    m_table = std::make_unique<Table>(Table::Setting{record, resumed, std::move(pictures),
                                                     std::bind_front(&GameKeeper::record, m_keeper.get())},
                                      settings(), m_clock);
    m_table->setInterrupted(!m_interruptions.isEmpty());
    connect(this, &Host::settingsChanged, m_table.get(), &Table::refresh);
    connect(m_table.get(), &Table::flipped, this, [this] {
        if (m_table->state().decided) // the result needs their room
            m_notices.reset();
    });
    emit tableChanged();
}

/// The environment's key is for a search from the command line, or for a player who has stored none.
QString Host::giphyKey() const {
    const QString fromEnvironment = qEnvironmentVariable("GIPHY_API_KEY").trimmed();
    const bool askedFor = m_options.deck && !fromEnvironment.isEmpty();
    return askedFor || settings().giphyKey.isEmpty() ? fromEnvironment : settings().giphyKey;
}

} // namespace memorygame
