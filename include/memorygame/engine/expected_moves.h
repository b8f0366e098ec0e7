#pragma once

#include <vector>

namespace memorygame {

/// How many moves one player with perfect memory and best play can expect to need for a game of pairs.
/// A state is the number of pairs that are not wholly known, and how many of them have one card known.
class ExpectedMoves {
public:
    explicit ExpectedMoves(int maxPairs);

    /// The expectation when no card is open.
    [[nodiscard]] double moves(int pairs, int known) const { return m_moves[pairs][known]; }

    /// The expectation when one of the `known` cards is open, including the move under way.
    [[nodiscard]] double movesWithCardOpen(int pairs, int known) const;

private:
    std::vector<std::vector<double>> m_moves;
};

} // namespace memorygame
