#include "memorygame/play/dealer.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/engine/deal.h"
#include "memorygame/storage/daily_deal.h"
#include "memorygame/storage/key_text.h"

#include <QCoreApplication>
#include <QRandomGenerator>
#include <QUuid>

namespace memorygame {
namespace {

struct DealerText {
    Q_DECLARE_TR_FUNCTIONS(Dealer)
};

DealNumber randomDeal() {
    return QRandomGenerator::system()->bounded(std::numeric_limits<DealNumber>::max()) + 1;
}

std::vector<DealtCard> cardsOf(const GameRecord& record) {
    const BoardSpec& board = record.board;
    return record.halves ? dealInHalves(board.groups, record.deal)
                         : dealCards(board.groups, board.groupSize, record.deal);
}

} // namespace

GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal) {
    const Mode* mode = setup.mode->lesson && !setup.players.isEmpty() ? &modes().front() : setup.mode;
    const Rules rules =
        rulesFor(*mode, setup.board(), {.count = static_cast<int>(setup.players.size())}, setup.openCards);
    return {.id = newGameId(),
            .mode = mode,
            .board = rules.board,
            .players = setup.players,
            .deal = deal ? *deal : randomDeal(),
            .chosenDeal = deal.has_value(),
            .halves = setup.halves || rules.acrossHalves,
            .openCards = rules.openCards};
}

GameRecord dailyRecord(QDate day, DealNumber triedDaily) {
    GameRecord record = blankRecord(dailySetup(), dealOfDay(day));
    record.chosenDeal = record.deal == triedDaily;
    return record;
}

GameSetup dailySetup() {
    return {.mode = &*std::ranges::find_if(modes(), &Mode::daily)};
}

GameRecord nextRecord(const GameRecord& last, const GameSetup& setup, std::optional<DealNumber> deal) {
    GameRecord record = blankRecord(setup, deal);
    if (!setup.players.isEmpty() && last.players == setup.players)
        record.firstPlayer = (last.firstPlayer + 1) % static_cast<int>(setup.players.size());
    return record;
}

GameRecord replayOf(GameRecord record) {
    record.id = newGameId();
    record.chosenDeal = true;
    record.flips.clear();
    record.elapsed = {};
    return record;
}

GameSetup setupOf(const GameRecord& record, const GameSetup& usual) {
    if (record.mode->daily || record.mode->lesson)
        return usual;
    const QList<Side> sides = sidesOf(record);
    GameSetup setup{.mode = record.mode,
                    .customBoard = record.mode->adjustable ? record.board : usual.customBoard,
                    .pairWithNames = std::ranges::count_if(sides, &Side::isPictorial) * 2 == sides.size(),
                    .players = record.players,
                    .halves = record.halves,
                    .openCards = record.openCards};
    setup.setGroups(record.board.groups);
    if (deckFor(setup).text() != record.deck)
        setup.deck = record.deck;
    return setup;
}

DeckId deckFor(const GameSetup& setup) {
    const Mode& mode = *setup.mode;
    const bool isLarger = setup.board().groups > mode.rules.board.groups;
    return DeckId(setup.deck.isEmpty() ? keyText(isLarger ? mode.largeDeck : mode.deck) : setup.deck);
}

Deck emojiDeck() {
    return builtInDeck(DeckId("mixed")).value();
}

std::optional<Deal> dealFrom(const GameRecord& blank, const Deck& deck) {
    Deal deal{blank};
    GameRecord& record = deal.record;
    BoardSpec& board = record.board;
    const QList<Entry> drawn =
        deck.draw(drawOrder(static_cast<int>(deck.entries.size()), record.deal), board.groups);
    if (drawn.size() < BoardSpec::minGroups)
        return std::nullopt;
    if (board.groupSize > 2 && deck.isTwoSided()) {
        board.groupSize = 2;
        deal.notes.append(
            DealerText::tr("This deck's cards have two different faces, so it is played in pairs."));
    }
    if (drawn.size() < board.groups) {
        board.groups = static_cast<int>(drawn.size());
        deal.notes.append(DealerText::tr("This deck is too small for this game, so the board has %n card(s).",
                                         nullptr, board.cards()));
    }
    record.deck = deck.id.text();
    record.deckTitle = deck.id.isOwn() ? deck.title : QString();
    record.frontLanguage = deck.about.frontLanguage;
    record.backLanguage = deck.about.backLanguage;
    record.halves = record.halves && deck.isTwoSided();
    for (const auto& [symbol, copy] : cardsOf(record)) {
        const Side& side = copy == 0 ? drawn[symbol].front : drawn[symbol].back;
        record.layout.push_back(symbol);
        record.names.append(side.name);
        record.faces.append(side.notation());
    }
    return deal;
}

Deal dealOrFallBack(const GameRecord& blank, const std::optional<Deck>& deck, QString problem,
                    bool pairWithNames) {
    if (deck) {
        if (auto deal = dealFrom(blank, pairWithNames ? deck->pairedWithNames() : *deck))
            return *deal;
        problem =
            DealerText::tr("The deck “%1” has fewer than two pairs that can be told apart.").arg(deck->title);
    }
    return {dealFrom(blank, emojiDeck()).value().record,
            {problem, DealerText::tr("Playing with emoji instead.")}};
}

QList<Side> sidesOf(const GameRecord& record) {
    QList<Side> sides;
    for (qsizetype position = 0; position < record.faces.size(); ++position)
        sides.append(translated(Side::fromNotation(record.faces[position], record.names[position]),
                                DeckId(record.deck)));
    return sides;
}

QList<bool> backsOf(const GameRecord& record) {
    const std::vector<DealtCard> cards = cardsOf(record);
    QList<bool> backs;
    for (qsizetype position = 0; position < record.faces.size(); ++position)
        backs.append(cards[position].copy > 0 && record.faces.count(record.faces[position]) == 1);
    return backs;
}

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace memorygame
