#include "memorygame/table/dealt_cards.h"

namespace memorygame {

std::vector<DealtCard> cardsOf(const GameRecord& record) {
    const BoardSpec& board = record.board;
    const std::vector<DealtCard> cards = record.deal == noDealNumber
                                             ? cardsIn(record.shuffle, board.groupSize)
                                             : dealCards(board.groups, board.groupSize, record.deal);
    return board.variant.halves ? inHalves(cards) : cards;
}

QList<Side> sidesOf(const GameRecord& record) {
    QList<Side> sides;
    for (qsizetype position = 0; position < record.faces.size(); ++position)
        sides.append(Side::fromNotation(record.faces[position], record.names[position]));
    return sides;
}

QList<bool> backsOf(const GameRecord& record) {
    const std::vector<DealtCard> cards = cardsOf(record);
    QList<bool> backs;
    for (qsizetype position = 0; position < record.faces.size(); ++position)
        backs.append(cards[position].copy > 0 && record.faces.count(record.faces[position]) == 1);
    return backs;
}

} // namespace memorygame
