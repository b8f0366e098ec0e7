#include "memorygame/session/dealer.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/platform/text.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/table/dealt_cards.h"

#include <QRandomGenerator>

#include <numeric>

namespace memorygame {
namespace {

DealNumber randomDeal() {
    return QRandomGenerator::system()->bounded(std::numeric_limits<DealNumber>::max()) + 1;
}

std::vector<int> systemShuffle(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    std::shuffle(order.begin(), order.end(), *QRandomGenerator::system());
    return order;
}

} // namespace

std::optional<DealNumber> parseDealNumber(const QString& text) {
    const DealNumber deal =
        std::ranges::all_of(text, [](QChar digit) { return digit.isDigit(); }) ? text.toUInt() : 0;
    return deal > 0 ? std::optional(deal) : std::nullopt;
}

GameRecord undealtGame(const GameSetup& setup, std::optional<DealNumber> deal, const GameRecord& last) {
    const Mode* mode = kindOf(setup).mode;
    const int seats = static_cast<int>(setup.players.size());
    return {.id = newGameId(),
            .mode = mode,
            .board = rulesFor(*mode, boardOf(setup), {.count = seats}).board,
            .players = setup.players,
            .firstPlayer = seats > 0 && last.players == setup.players ? (last.firstPlayer + 1) % seats : 0,
            .house = setup.house.among(setup.players),
            .guests = setup.guests,
            .deal = setup.guests.isEmpty() ? deal.value_or(randomDeal()) : noDealNumber,
            .chosenDeal = deal.has_value()};
}

GameRecord replayOf(GameRecord record) {
    record.id = newGameId();
    record.chosenDeal = true;
    record.flips.clear();
    record.elapsed = {};
    record.hinted = record.untimedPreview = record.comparing = false;
    return record;
}

Deck emojiDeck() {
    return builtInDeck(DeckId("mixed")).value();
}

std::optional<Deal> dealFrom(const GameRecord& undealt, const Deck& deck) {
    Deal deal{undealt};
    GameRecord& record = deal.record;
    BoardSpec& board = record.board;
    const bool hasNumber = record.deal != noDealNumber;
    const int entries = static_cast<int>(deck.entries.size());
    const QList<Entry>& drawn = deal.drawn =
        deck.draw(hasNumber ? drawOrder(entries, record.deal) : systemShuffle(entries), board.groups);
    if (drawn.size() < BoardSpec::minGroups)
        return std::nullopt;
    if (board.groupSize > 2 && deck.isTwoSided()) {
        board.groupSize = 2;
        deal.notes.append(Text::tr("This deck's cards have two different faces, so it is played in pairs."));
    }
    if (drawn.size() < board.groups) {
        board.groups = static_cast<int>(drawn.size());
        const QString cause =
            drawn.size() < deck.entries.size()
                ? Text::tr("Some cards of “%1” look or sound alike, so the board has only %n card(s).",
                           nullptr, board.cards())
                : Text::tr("“%1” is too small for this game, so the board has %n card(s).", nullptr,
                           board.cards());
        deal.notes.append(cause.arg(deck.title));
    }
    record.deck = deck.id.text();
    record.deckTitle = deck.id.isOwn() ? deck.title : QString();
    record.frontLanguage = deck.about.frontLanguage;
    record.backLanguage = deck.about.backLanguage;
    board.variant.halves = board.variant.halves && deck.isTwoSided();
    if (!hasNumber)
        record.shuffle = systemShuffle(board.cards());
    for (const auto& [symbol, copy] : cardsOf(record)) {
        const Side& side = copy == 0 ? drawn[symbol].front : drawn[symbol].back;
        record.layout.push_back(symbol);
        record.names.append(side.name);
        record.faces.append(side.notation());
    }
    return deal;
}

QString tooFewPairsIn(const Deck& deck) {
    return Text::tr("The deck “%1” has fewer than two pairs that can be told apart.").arg(deck.title);
}

Deal dealOrFallBack(const GameRecord& undealt, const std::optional<Deck>& deck, QString problem) {
    if (deck) {
        if (auto deal = dealFrom(undealt, *deck))
            return *deal;
        problem = tooFewPairsIn(*deck);
    }
    return {dealFrom(undealt, emojiDeck()).value().record,
            {problem, Text::tr("Playing with emoji instead.")}};
}

QList<Side> translatedSidesOf(const GameRecord& record) {
    QList<Side> sides = sidesOf(record);
    for (Side& side : sides)
        side = translated(side, DeckId(record.deck));
    return sides;
}

} // namespace memorygame
