#include "memorygame/engine/deal.h"

#include "memorygame/engine/random.h"
#include "memorygame/engine/rules.h"

#include <algorithm>
#include <array>

namespace memorygame {

std::vector<DealtCard> dealCards(int groups, int groupSize, DealNumber deal) {
    std::vector<DealtCard> cards;
    for (const int card : Random(deal).permutation(groups * groupSize))
        cards.push_back({.symbol = card / groupSize, .copy = card % groupSize});
    return cards;
}

std::vector<DealtCard> dealInHalves(int pairs, DealNumber deal) {
    std::vector<DealtCard> sorted = dealCards(pairs, 2, deal);
    std::ranges::stable_sort(sorted, {}, &DealtCard::copy);
    std::array next{0, pairs};
    std::vector<DealtCard> cards(sorted.size());
    for (Position position = 0; position < pairs * 2; ++position)
        cards[position] = sorted[next.at(isInSecondHalf(position, pairs * 2) ? 1 : 0)++];
    return cards;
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
