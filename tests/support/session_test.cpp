#include "support/session_test.h"

#include "memorygame/cli/command_line.h"
#include "memorygame/engine/deal.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/narration/narrator.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/wording.h"
#include "memorygame/table/dealt_cards.h"

namespace memorygame {

SessionTest::SessionTest() = default;
SessionTest::~SessionTest() = default;

void SessionTest::start(const QStringList& arguments) {
    quit();
    const CommandLine line = parseCommandLine(QStringList{"memory-game"} + arguments, library);
    EXPECT_EQ(line.error, "");
    session = std::make_unique<Session>(locations, line.options, clock);
    said.clear();
    open();
    if (session->controls().rounds && line.options.paths.isEmpty())
        awaitTable();
}

void SessionTest::open() {
    narrator = new Narrator(*session, session.get());
    QObject::connect(narrator, &Narrator::said, [this](const QString& text) { said.append(text); });
    session->start();
}

void SessionTest::quit() {
    session.reset();
    QThreadPool::globalInstance()->waitForDone();
}

void SessionTest::storeSettings(const std::function<void(Settings&)>& change) const {
    Profile(locations).changeSettings(change);
}

Deck SessionTest::storeDeck(const QString& path) const {
    const DeckImport import = DeckImport::read(library, {.paths = {path}}, unwatched);
    const DeckLibrary::Saved saved = library.save(import.result());
    EXPECT_EQ(saved.error, "");
    return saved.deck;
}

/// A lesson's rounds have the numbers that follow its first.
DealNumber SessionTest::dealNumber() const {
    const Activity& activity = session->activity();
    return activity.rounds() ? activity.context().undealt.deal + activity.rounds()->round - 1
                             : session->dealNumber().value();
}

int SessionTest::sidesShown() const {
    return static_cast<int>(
        std::ranges::count_if(state().cards, [](const CardView& card) { return card.side.has_value(); }));
}

std::vector<Position> SessionTest::group(Symbol symbol) const {
    const std::vector<DealtCard> layout = cardsOf({.board = terms().board, .deal = dealNumber()});
    std::vector<Position> positions;
    for (Position position = 0; position < std::ssize(layout); ++position) {
        if (layout[position].symbol == symbol)
            positions.push_back(position);
    }
    return positions;
}

QStringList SessionTest::names() const {
    return dealFrom({.board = terms().board, .deal = dealNumber()}, library.load(terms().deck).value())
        .value()
        .record.names;
}

Position SessionTest::placeOf(const QString& name) const {
    const auto found = std::ranges::find(
        state().cards, name, [](const CardView& card) { return card.side.value_or(Side()).name; });
    return found == state().cards.end() ? -1 : static_cast<Position>(found - state().cards.begin());
}

QString SessionTest::heard() {
    return Wording::sentences(std::exchange(said, {}));
}

void SessionTest::finishWrites() const {
    if (session) // an answer includes every write before it
        user().profile().games().schedule({}).waitForFinished();
}

QList<GameRecord> SessionTest::history() const {
    finishWrites();
    QList<GameRecord> records;
    HistoryFile((session ? user().profile().locations() : locations).historyFile())
        .read([&](const GameRecord& record, const QByteArray&) {
            records.append(record);
            return true;
        });
    return records;
}

GameRecord SessionTest::savedGame() const {
    finishWrites();
    return SavedGameFile(locations.savedGameFile()).read().value();
}

void SessionTest::chooseMode(const QString& key) const {
    session->changeSetup([&](GameSetup& setup) { setup.kind = key; });
}

void SessionTest::chooseDeck(const DeckId& id, bool pairWithNames) const {
    session->changeSetup([&](GameSetup& setup) {
        setup.deck = id.text();
        setup.pairWithNames = pairWithNames;
    });
}

void SessionTest::playKind(const QString& key) const {
    GameChoice choice = session->choice();
    choice.setKind(*findKind(key));
    session->play(choice);
    awaitTable();
}

void SessionTest::endWait() {
    pass(viewer().waitLeft().value());
}

void SessionTest::endComparison() {
    endWait();
    if (state().phase == Phase::Comparing)
        endWait();
}

void SessionTest::match(Symbol symbol) {
    for (const Position position : group(symbol))
        turn(position);
    endComparison();
}

void SessionTest::miss() {
    const Symbol last = terms().board.groups - 1;
    turn(group(last - 1).front());
    for (int copy = 1; copy < terms().board.groupSize; ++copy)
        turn(group(last)[copy]);
    endComparison();
}

void SessionTest::solve() {
    if (state().phase == Phase::Waiting) {
        viewer().startPreview();
        endWait();
    }
    for (Symbol symbol = 0; symbol < terms().board.groups; ++symbol) {
        if (state().isInMidMove() && std::ranges::count(group(symbol), state().open.first().position) > 0)
            match(symbol);
    }
    for (Symbol symbol = 0; symbol < terms().board.groups; ++symbol) {
        if (!state().cards[group(symbol).front()].owner)
            match(symbol);
    }
}

void SessionTest::solveLesson() {
    while (session->state() != Session::State::Over) {
        solve();
        QCoreApplication::processEvents();
    }
}

void SessionTest::awaitTable() const {
    EXPECT_TRUE(eventually([&] { return isDealt(); }));
}

} // namespace memorygame
