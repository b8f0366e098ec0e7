#include "support/host_test.h"

#include "memorygame/decks/import/deck_import.h"
#include "memorygame/engine/deal.h"
#include "memorygame/play/command_line.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/narrator.h"
#include "memorygame/play/wording.h"

namespace memorygame {

HostTest::HostTest() = default;
HostTest::~HostTest() = default;

void HostTest::start(const QStringList& arguments) {
    quit();
    const CommandLine line = parseCommandLine(QStringList{"memory-game"} + arguments, library);
    EXPECT_EQ(line.error, "");
    host = std::make_unique<Host>(locations, line.options, [this] { return now; });
    said.clear();
    open();
    if (host->furniture().lesson && line.options.paths.isEmpty())
        awaitTable();
}

void HostTest::open() {
    narrator = new Narrator(*host, host.get());
    QObject::connect(narrator, &Narrator::said, [this](const QString& text) { said.append(text); });
    host->start();
}

void HostTest::quit() {
    host.reset();
    QThreadPool::globalInstance()->waitForDone();
}

void HostTest::storeSettings(const std::function<void(Settings&)>& change) const {
    Profile(locations).changeSettings(change);
}

Deck HostTest::storeDeck(const QString& path) const {
    const DeckImport import = DeckImport::read(library, {.paths = {path}}, unwatched);
    const DeckLibrary::Saved saved = library.save(import.result());
    EXPECT_EQ(saved.error, "");
    return saved.deck;
}

Table& HostTest::table() const {
    if (!host->table())
        throw std::runtime_error("there is no game");
    return *host->table();
}

int HostTest::sidesShown() const {
    return static_cast<int>(
        std::ranges::count_if(state().cards, [](const CardView& card) { return card.side.has_value(); }));
}

std::vector<Position> HostTest::group(Symbol symbol) const {
    const BoardSpec& board = terms().board;
    const std::vector<DealtCard> layout = terms().halves
                                              ? dealInHalves(board.groups, terms().deal)
                                              : dealCards(board.groups, board.groupSize, terms().deal);
    std::vector<Position> positions;
    for (Position position = 0; position < std::ssize(layout); ++position) {
        if (layout[position].symbol == symbol)
            positions.push_back(position);
    }
    return positions;
}

QStringList HostTest::names() const {
    return dealFrom({.board = terms().board, .deal = terms().deal, .halves = terms().halves},
                    library.load(terms().deck).value())
        .value()
        .record.names;
}

Position HostTest::placeOf(const QString& name) const {
    const auto found = std::ranges::find(
        state().cards, name, [](const CardView& card) { return card.side.value_or(Side()).name; });
    return found == state().cards.end() ? -1 : static_cast<Position>(found - state().cards.begin());
}

QString HostTest::heard() {
    return Wording::sentences(std::exchange(said, {}));
}

QList<GameRecord> HostTest::history() const {
    if (host)
        host->profile().games().flush();
    QList<GameRecord> records;
    HistoryFile((host ? host->profile().locations() : locations).historyFile())
        .read([&](const GameRecord& record, const QByteArray&) {
            records.append(record);
            return true;
        });
    return records;
}

GameRecord HostTest::savedGame() const {
    if (host)
        host->profile().games().flush();
    return SavedGameFile(locations.savedGameFile()).read().value();
}

void HostTest::chooseMode(std::string_view key) const {
    host->changeSetup([&](GameSetup& setup) { setup.mode = findMode(key); });
}

void HostTest::pass(Milliseconds time) {
    now += time;
    table().checkClock();
}

void HostTest::endWait() {
    pass(table().waitLeft().value());
}

void HostTest::endComparison() {
    endWait();
    if (state().phase == Phase::Comparing)
        endWait();
}

void HostTest::match(Symbol symbol) {
    for (const Position position : group(symbol))
        turn(position);
    endComparison();
}

void HostTest::miss() {
    const Symbol last = terms().board.groups - 1;
    turn(group(last - 1).front());
    for (int copy = 1; copy < terms().board.groupSize; ++copy)
        turn(group(last)[copy]);
    endComparison();
}

void HostTest::solve() {
    if (state().phase == Phase::Waiting) {
        table().startPreview();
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

void HostTest::solveLesson() {
    while (!host->isOver()) {
        solve();
        QCoreApplication::processEvents();
    }
}

void HostTest::awaitTable() const {
    EXPECT_TRUE(eventually([&] { return host->table() != nullptr; }));
}

} // namespace memorygame
