#pragma once

#include <vector>

namespace memorygame {

/// How many moves one player with perfect memory and best play can expect to need for a game of pairs.
/// A state is the number of pairs that are not wholly known, and how many of them have one card known.
class ExpectedMoves {
public:
    explicit ExpectedMoves(int maxPairs);

    /// Between moves.
    [[nodiscard]] double moves(int pairs, int known) const { return m_moves[pairs][known]; }

    /// With one of the `known` cards open. The move under way is included.
    [[nodiscard]] double movesWithCardOpen(int pairs, int known) const;

private:
    std::vector<std::vector<double>> m_moves;
};

} // namespace memorygame
