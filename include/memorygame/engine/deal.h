#pragma once

#include "memorygame/engine/types.h"

#include <vector>

// What a deal number means. Players share these numbers, so the results here must never change.

namespace memorygame {

struct DealtCard {
    Symbol symbol;
    /// Which card of its group this is, from 0. It picks the face where a pair has two.
    int copy;
};

/// The cards of a deal, by position.
[[nodiscard]] std::vector<DealtCard> dealCards(int groups, int groupSize, DealNumber deal);

/// The same pairs in two halves of the board: the first card of each in one, and the second in the other.
[[nodiscard]] std::vector<DealtCard> dealInHalves(int pairs, DealNumber deal);

/// The second half is the lower one, or the right one where that alone divides the board evenly.
[[nodiscard]] bool isInSecondHalf(Position position, int cards);

/// The symbols of dealCards().
[[nodiscard]] std::vector<Symbol> dealSymbols(int groups, int groupSize, DealNumber deal);

/// The order in which a deal takes entries from a deck that has `entries` of them.
[[nodiscard]] std::vector<int> drawOrder(int entries, DealNumber deal);

} // namespace memorygame
