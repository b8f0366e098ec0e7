#pragma once

#include "memorygame/engine/types.h"

#include <vector>

// What a deal number means. Players share these numbers, so the results here must never change.

namespace memorygame {

struct DealtCard {
    Symbol symbol;
    /// The card's index within its group, from 0. It picks the face when a pair has two different sides.
    int copy;
};

/// The cards by position, for a permutation of their indexes.
[[nodiscard]] std::vector<DealtCard> cardsIn(const std::vector<int>& order, int groupSize);

/// Moves the first card of every pair into one half of the board, and the second card into the other.
[[nodiscard]] std::vector<DealtCard> inHalves(std::vector<DealtCard> cards);

/// The cards of a deal, by position.
[[nodiscard]] std::vector<DealtCard> dealCards(int groups, int groupSize, DealNumber deal);

/// The second half is the lower half, or the right half if only that split is even.
[[nodiscard]] bool isInSecondHalf(Position position, int cards);

/// The symbols of dealCards().
[[nodiscard]] std::vector<Symbol> dealSymbols(int groups, int groupSize, DealNumber deal);

/// The order in which a deal takes entries from a deck that has `entries` of them.
[[nodiscard]] std::vector<int> drawOrder(int entries, DealNumber deal);

} // namespace memorygame
