#include "memorygame/engine/expected_moves.h"

namespace memorygame {

// Best play turns a new card, then its partner if that is known, and otherwise another new card.

ExpectedMoves::ExpectedMoves(int maxPairs) : m_moves(maxPairs + 1, std::vector<double>(maxPairs + 1)) {
    for (int pairs = 1; pairs <= maxPairs; ++pairs) {
        for (int known = pairs; known >= 0; --known) {
            const int unseen = 2 * pairs - known;
            double total = known > 0 ? known * (1 + moves(pairs - 1, known - 1)) : 0;
            if (known < pairs)
                total += (unseen - known) * movesWithCardOpen(pairs, known + 1);
            m_moves[pairs][known] = total / unseen;
        }
    }
}

double ExpectedMoves::movesWithCardOpen(int pairs, int known) const {
    const int unseen = 2 * pairs - known;
    // The open card's partner ends a pair now; another known card's partner costs one more move.
    double total = known * moves(pairs - 1, known - 1) + (known - 1);
    if (known < pairs)
        total += (unseen - known) * moves(pairs, known + 1);
    return 1 + total / unseen;
}

} // namespace memorygame
