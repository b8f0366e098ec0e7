#include "memorygame/engine/deal.h"

#include "memorygame/engine/random.h"
#include "memorygame/engine/rules.h"

#include <algorithm>
#include <array>

namespace memorygame {

std::vector<DealtCard> cardsIn(const std::vector<int>& order, int groupSize) {
    std::vector<DealtCard> cards;
    for (const int card : order)
        cards.push_back({.symbol = card / groupSize, .copy = card % groupSize});
    return cards;
}

std::vector<DealtCard> inHalves(std::vector<DealtCard> cards) {
    const int count = static_cast<int>(cards.size());
    std::ranges::stable_sort(cards, {}, &DealtCard::copy);
    std::array next{0, count / 2};
    std::vector<DealtCard> placed(cards.size());
    for (Position position = 0; position < count; ++position)
        placed[position] = cards[next.at(isInSecondHalf(position, count) ? 1 : 0)++];
    return placed;
}

std::vector<DealtCard> dealCards(int groups, int groupSize, DealNumber deal) {
    return cardsIn(Random(deal).permutation(groups * groupSize), groupSize);
}

bool isInSecondHalf(Position position, int cards) {
    const int columns = columnsFor(cards);
    const bool sideBySide = cards % columns == 0 && cards / columns % 2 == 1;
    return sideBySide ? position % columns >= columns / 2 : position >= cards / 2;
}

std::vector<Symbol> dealSymbols(int groups, int groupSize, DealNumber deal) {
    std::vector<Symbol> symbols;
    for (const DealtCard& card : dealCards(groups, groupSize, deal))
        symbols.push_back(card.symbol);
    return symbols;
}

std::vector<int> drawOrder(int entries, DealNumber deal) {
    // A seed of its own, so that which entries are drawn says nothing about where they lie.
    return Random(~deal).permutation(entries);
}

} // namespace memorygame
