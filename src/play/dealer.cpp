#include "memorygame/play/dealer.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/engine/deal.h"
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

} // namespace

GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal) {
    return {.id = newGameId(),
            .mode = setup.mode,
            .board =
                rulesFor(*setup.mode, setup.board(), {.count = static_cast<int>(setup.players.size())}).board,
            .players = setup.players,
            .deal = deal ? *deal : randomDeal(),
            .chosenDeal = deal.has_value()};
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

GameSetup setupOf(const GameRecord& record, GameSetup usual) {
    const QList<Side> sides = sidesOf(record);
    usual.mode = record.mode;
    usual.deck = record.deck == keyText(record.mode->deck) ? QString() : record.deck;
    usual.pairWithNames = std::ranges::count_if(sides, &Side::isPictorial) * 2 == sides.size();
    usual.players = record.players;
    if (record.mode->adjustable)
        usual.customBoard = record.board;
    return usual;
}

DeckId deckFor(const GameSetup& setup) {
    return DeckId(setup.deck.isEmpty() ? keyText(setup.mode->deck) : setup.deck);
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
    for (const auto& [symbol, copy] : dealCards(board.groups, board.groupSize, record.deal)) {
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

QString newGameId() {
    return QUuid::createUuid().toString(QUuid::WithoutBraces);
}

} // namespace memorygame
