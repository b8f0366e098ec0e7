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

GameSetup setupFor(const GameKind& kind, GameSetup usual) {
    if (kind.choices < Choices::Board)
        usual = {.deck = kind.choices == Choices::Deck ? usual.deck : QString()};
    usual.kind = kind.key;
    return usual;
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
    if (kind.choices < Choices::Board)
        return usual;
    const BoardSpec& board = record.board;
    const QList<Side> sides = sidesOf(record);
    GameSetup setup{.kind = kind.key,
                    .customBoard = kind.choices == Choices::CustomBoard
                                       ? BoardSpec{board.groups, board.groupSize, board.preview}
                                       : usual.customBoard,
                    .pairWithNames = std::ranges::count_if(sides, &Side::isPictorial) * 2 == sides.size(),
                    .players = record.players,
                    .variant = board.variant};
    resize(setup, board.groups);
    if (deckOf(setup).text() != record.deck)
        setup.deck = record.deck;
    return setup;
}

} // namespace memorygame
