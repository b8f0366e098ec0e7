#include "memorygame/engine/deal.h"

#include "memorygame/engine/random.h"

namespace memorygame {

std::vector<DealtCard> dealCards(int groups, int groupSize, DealNumber deal) {
    std::vector<DealtCard> cards;
    for (const int card : Random(deal).permutation(groups * groupSize))
        cards.push_back({.symbol = card / groupSize, .copy = card % groupSize});
    return cards;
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
