#include "memorygame/session/session.h"

#include "memorygame/platform/text.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/storage/key_text.h"
#include "memorygame/table/dealt_cards.h"

namespace memorygame {

Session::Session(const Locations& locations, Options options, const Clock& clock)
    : m_clock(clock), m_user(locations, std::move(options), m_notices), m_supply(m_user.library()),
      m_viewer(m_user) {
    startActivity(m_user.setup(), m_user.options().deal);
    connect(&m_viewer, &Viewer::flipped, this, [this] {
        if (m_viewer.view().decided) // the result needs the room that notices take
            m_notices.clear();
    });
}

void Session::start() {
    const Options& options = m_user.options();
    openGames(!options.choosesGame());
    if (m_table)
        return;
    if (options.paths.isEmpty()) {
        dealAsTheOptionsAsk();
    } else {
        emit gameChanged();
        emit pathsGiven(options);
    }
}

void Session::playOpenedDeck(const DeckId& id, const QStringList& parts, const Opening& opening) {
    giveUpGame();
    GameSetup setup = m_user.setup();
    if (id.isOwn()) {
        const Options& options = m_user.options();
        setup = options.kind || options.players ? setup : openedAs(opening, setup);
        setup.deck = id.text();
    }
    setup.parts = parts;
    m_user.setSetup(setup);
    dealAsTheOptionsAsk();
}

void Session::reload(const Person& person) {
    closeTable();
    m_user.load(person);
    m_supply.setLibrary(m_user.library());
    m_game = {};
    emit m_user.settingsChanged();
    openGames(true);
    if (!m_table)
        deal(m_user.setup());
}

GameChoice Session::choice() const {
    Settings settings = m_user.settings();
    const bool isResumed =
        m_viewer.terms().resumed && m_game.guests.isEmpty() && (isUnfinished() || controls().path);
    settings.setup = isResumed ? setupOf(m_game, m_user.setup()) : m_user.setup();
    const bool isBegun = !m_game.flips.empty() || m_activity->rounds().value_or(Rounds()).round > 1;
    return {m_user.person(), settings, m_user.people().present(), isBegun && isUnfinished()};
}

void Session::play(const GameChoice& choice) {
    const GameSetup chosen = choice.setup();
    const GameKind& kind = kindOf(chosen);
    const bool switches = choice.person().id != m_user.person().id;
    const bool isChosenAgain = &kind == &m_activity->kind() && m_activity->goesOnIfChosenAgain(m_game);
    if (switches) // the game under way stays with the person whom it belongs to
        closeTable();
    else if (!isUnfinished() || !(choice.resumes() || isChosenAgain))
        giveUpGame();
    m_user.follow(choice);
    if (switches) {
        m_supply.setLibrary(m_user.library());
        m_game = {};
        openGames(choice.resumes());
    }
    if (m_table)
        return;
    if (kind.isRemembered)
        changeSetup([&](GameSetup& setup) { setup = chosen; });
    else
        deal(chosen);
}

void Session::changeSetup(const std::function<void(GameSetup&)>& change) {
    giveUpGame();
    GameSetup setup = m_user.setup();
    change(setup);
    m_user.setSetup(setup);
    deal(setup);
    m_user.changeSettings([&](Settings& settings) {
        change(settings.setup);
        if (std::ranges::count(settings.setup.players, nullptr, &Player::computer) > 1 &&
            !settings.setup.house.oneTeam)
            settings.lastPlayersTogether = settings.setup.players;
    });
}

void Session::newGame(std::optional<DealNumber> deal) {
    const bool repeats = !deal && m_activity->repeats();
    giveUpGame();
    // A journey or a locked player goes on from this game, which may have been resumed and unlike the set-up.
    if (!repeats && (m_user.settings().locked || controls().path) && !m_game.faces.isEmpty() &&
        m_game.guests.isEmpty())
        m_user.setSetup(setupOf(m_game, m_user.setup()));
    this->deal(GameSetup(repeats ? m_activity->context().setup : m_user.setup()), deal);
}

void Session::playOnce(const GameSetup& setup) {
    giveUpGame();
    deal(setup);
}

void Session::dealEmojiInstead() {
    if (m_table)
        return;
    if (m_activity->kind().choices < Choices::Board) // such a kind makes its own cards
        startActivity({}, {});
    setTable(dealOrFallBack(m_game, asSetUp(emojiDeck(), m_activity->context().setup), {}), false);
}

std::optional<DealNumber> Session::dealNumber() const {
    const bool hasOne = m_table && !m_activity->rounds() && m_game.deal != noDealNumber;
    return hasOne ? std::optional(m_game.deal) : std::nullopt;
}

void Session::replay() {
    if (!canReplay())
        return;
    giveUpGame();
    setTable({.record = replayOf(m_game), .pictures = m_pictures}, false);
}

void Session::undo() {
    if (!canUndo())
        return;
    giveUpGame();
    const ReplacedGame game = m_user.keeper().undo();
    m_user.setSetup(game.setup);
    resume(game.record, game.pictures);
    m_user.changeSettings([&](Settings& settings) { settings.setup = game.storedSetup; });
}

Session::State Session::state() const {
    if (!m_table)
        return State::Dealing;
    if (m_viewer.view().phase != Phase::Finished)
        return State::Playing;
    return m_activity->hasAnotherRound() ? State::BetweenRounds : State::Over;
}

VisibleControls Session::controls() const {
    return VisibleControls::of(m_activity->kind().panel, !m_game.players.isEmpty(), m_user.settings());
}

Result Session::result() const {
    Result result = m_activity->result(m_game, m_user.keeper().standing());
    if (controls().together)
        result.standing = m_sitting.tally();
    if (m_user.settings().locked || !controls().verdict)
        result.sequels.removeIf([](Sequel sequel) { return sequel != Sequel::Album; });
    if (controls().verdict)
        return result;
    return {.headline = controls().calm ? Text::tr("You found them all. Well done!") : QString(),
            .sentence = result.sticker ? result.sentence : QString(),
            .sequels = result.sequels,
            .sticker = result.sticker};
}

bool Session::isUnfinished() const {
    return m_table && (!m_viewer.view().decided || m_activity->hasAnotherRound());
}

/// Finds what the person's earlier runs left, and sets a table only for a game that it resumes.
void Session::openGames(bool resumes) {
    const GameKeeper::Start found = m_user.keeper().open(
        resumes, [this](const GameRecord& game) { return m_user.library().hides(DeckId(game.deck)); });
    m_notices.addToNextGame(found.notes);
    if (found.unfinished)
        resume(*found.unfinished, {});
}

void Session::resume(const GameRecord& game, const DownloadedPictures& pictures) {
    startActivity({.kind = keyText(game.mode->key)}, {});
    setTable({.record = game, .pictures = pictures}, true);
}

/// Views are not told, because each caller goes on to deal() or setTable().
void Session::closeTable() {
    m_viewer.showEmptyBoard(m_game.board);
    m_table.reset();
    m_notices.endGame();
}

void Session::giveUpGame() {
    closeTable();
    m_user.keeper().giveUp(m_pictures, m_user.setup());
}

void Session::startActivity(const GameSetup& setup, std::optional<DealNumber> deal) {
    const GameSetup played = playable(setup);
    m_game = undealtGame(played, deal, m_game);
    m_viewer.showEmptyBoard(m_game.board);
    m_activity = kindOf(played).makeActivity({played, m_game, m_user, m_supply, m_clock});
    connect(m_activity.get(), &Activity::dealt, this, [this](const Deal& dealt) { setTable(dealt, false); });
}

void Session::deal(const GameSetup& setup, std::optional<DealNumber> number) {
    startActivity(m_seating ? m_seating(setup) : setup, number);
    m_activity->deal();
    if (!m_table)
        emit gameChanged();
}

void Session::dealAsTheOptionsAsk() {
    const Options& options = m_user.options();
    m_game = {}; // so that the first of the players starts
    deal(options.kind ? setupFor(*options.kind, m_user.setup()) : m_user.setup(), options.deal);
}

void Session::setTable(const Deal& deal, bool resumed) {
    m_supply.cancel();
    m_game = deal.record;
    m_pictures = deal.pictures;
    if (const DeckId deck(m_game.deck); deck.isOwn() && m_game.deckTitle.isEmpty())
        m_game.deckTitle = m_user.library().load(deck).value_or(Deck()).title;
    if (DeckId(m_game.deck).isOwn())
        m_user.profile().games().noteUseOf(m_game.deck);
    m_table = std::make_unique<Table>(m_game, resumed, std::bind_front(&Session::record, this),
                                      m_user.settings(), m_clock);
    connect(m_table.get(), &Table::finished, this, &Session::followTableEnd);
    m_viewer.watch(*m_table, sidesOf(m_game), m_pictures);
    m_notices.addToNextGame(deal.notes);
    if (!m_viewer.hasAllPictures())
        m_notices.addToNextGame({tr("This game's pictures have gone, so its cards show their names.")});
    m_notices.beginGame();
    emit gameChanged();
}

void Session::record(const GameRecord& game, SaveReason reason) {
    m_game = game;
    if (reason == SaveReason::PersonFlipped)
        m_activity->hearFlip(game);
    if (!game.players.isEmpty() && game.isDecided())
        m_sitting.note(Score::of(game));
    m_user.keeper().record(game, reason);
}

void Session::followTableEnd() {
    if (state() == State::Over)
        emit finished();
    else // queued, because the next table destroys the one that is calling
        QMetaObject::invokeMethod(m_activity.get(), &Activity::deal, Qt::QueuedConnection);
}

} // namespace memorygame
