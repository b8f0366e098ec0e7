#include "memorygame/session/game_setup.h"

#include "memorygame/table/dealt_cards.h"

namespace memorygame {

BoardSpec boardOf(const GameSetup& setup) {
    const GameKind& kind = kindOf(setup);
    BoardSpec board = kind.choices == Choices::CustomBoard ? setup.customBoard : kind.mode->rules.board;
    if (kind.choices == Choices::Board && setup.groups > 0)
        board.groups = std::min(setup.groups, BoardSpec::maxCards / board.groupSize);
    if (kind.choices >= Choices::Board)
        board.variant = setup.variant;
    return board;
}

void resize(GameSetup& setup, int groups) {
    if (const GameKind& kind = kindOf(setup); kind.choices == Choices::CustomBoard)
        setup.customBoard.groups = std::min(groups, BoardSpec::maxCards / setup.customBoard.groupSize);
    else
        setup.groups = groups == kind.mode->rules.board.groups ? 0 : groups;
}

DeckId deckOf(const GameSetup& setup) {
    const GameKind& kind = kindOf(setup);
    const bool isLarger = boardOf(setup).groups > kind.mode->rules.board.groups;
    return DeckId(setup.deck.isEmpty() ? (isLarger ? kind.largeDeck : kind.deck) : setup.deck);
}

Deck asSetUp(const Deck& deck, const GameSetup& setup) {
    const Deck chosen = deck.excerpt(setup.parts);
    Deck paired = setup.pairWithNames ? chosen.pairedWithNames() : chosen;
    if (!setup.words.empty())
        paired.entries.removeIf([&](const Entry& entry) {
            return std::ranges::count(setup.words, static_cast<WordId>(entry.id)) == 0;
        });
    return setup.frontsHeard ? paired.withFrontsHeard() : paired;
}

GameSetup setupFor(const GameKind& kind, GameSetup usual) {
    if (kind.choices == Choices::Nothing)
        usual = {};
    else if (kind.choices == Choices::Deck)
        usual = {.deck = usual.deck, .parts = usual.parts, .frontsHeard = usual.frontsHeard};
    usual.kind = kind.key;
    return usual;
}

GameSetup openedAs(const Opening& opening, GameSetup setup) {
    if (!openingKeys().contains(opening.kind))
        return setup;
    setup.kind = opening.kind;
    if (opening.kind == practiceKey)
        setup.players.clear();
    else
        resize(setup, opening.groupsOrUsual());
    return setup;
}

GameSetup playable(GameSetup setup) {
    if (kindOf(setup).choices < Choices::Board && !setup.players.isEmpty()) {
        setup.deck = deckOf(setup).text();
        setup.groups = boardOf(setup).groups;
        setup.kind = allKinds().first().key;
    }
    return setup;
}

GameSetup setupOf(const GameRecord& record, const GameSetup& usual) {
    const GameKind& kind = kindOf(*record.mode);
    if (kind.choices < Choices::Board) {
        GameSetup setup = usual;
        if (kind.isRemembered && &kind != &kindOf(usual)) {
            setup.kind = kind.key;
            setup.players.clear();
            setup.setDeck(record.deck);
        }
        return setup;
    }
    const BoardSpec& board = record.board;
    const QList<Side> sides = sidesOf(record);
    GameSetup setup{.kind = kind.key,
                    .customBoard = kind.choices == Choices::CustomBoard
                                       ? BoardSpec{board.groups, board.groupSize, board.preview}
                                       : usual.customBoard,
                    .pairWithNames = std::ranges::count_if(sides, &Side::isPictorial) * 2 == sides.size(),
                    .players = record.players,
                    .variant = board.variant,
                    .house = record.house};
    resize(setup, board.groups);
    if (deckOf(setup).text() != record.deck)
        setup.deck = record.deck;
    if (setup.players.isEmpty())
        setup.house = usual.house;
    if (setup.deck == usual.deck) // a record does not say
        std::tie(setup.parts, setup.frontsHeard) = std::tie(usual.parts, usual.frontsHeard);
    return setup;
}

} // namespace memorygame
