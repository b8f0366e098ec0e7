#pragma once

#include <vector>

namespace memorygame {

/// The best play for two players with perfect memory, after the idea of Zwick and Paterson's "The memory
/// game", except that nobody may pass. A state is the number of pairs left and the number of single
/// cards that are known; known pairs are always taken at once, so they are not part of it.
class ExpectedLeads {
public:
    explicit ExpectedLeads(int maxPairs);

    /// By how many pairs the player to move can expect to win the rest of the game.
    [[nodiscard]] double lead(int pairs, int known) const { return m_leads[pairs][known]; }

    /// Whether a new card that matches none of the `known` cards is best followed by a known card, which
    /// tells the opponent nothing, rather than by a second new card.
    [[nodiscard]] bool prefersKnownCard(int pairs, int known) const;

private:
    [[nodiscard]] double compute(int pairs, int known) const;
    [[nodiscard]] double leadAfterKnownCard(int pairs, int known) const;
    [[nodiscard]] double leadAfterNewCard(int pairs, int known) const;

    std::vector<std::vector<double>> m_leads;
};

} // namespace memorygame
