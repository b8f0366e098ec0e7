#include "memorygame/engine/expected_leads.h"

namespace memorygame {

ExpectedLeads::ExpectedLeads(int maxPairs) : m_leads(maxPairs + 1, std::vector<double>(maxPairs + 1)) {
    for (int pairs = 1; pairs <= maxPairs; ++pairs) {
        for (int known = pairs; known >= 0; --known)
            m_leads[pairs][known] = compute(pairs, known);
    }
}

bool ExpectedLeads::prefersKnownCard(int pairs, int known) const {
    constexpr double roundingError = 1e-12;
    return known > 0 && leadAfterKnownCard(pairs, known) > leadAfterNewCard(pairs, known) + roundingError;
}

double ExpectedLeads::compute(int pairs, int known) const {
    const int unseen = 2 * pairs - known;
    double total = known > 0 ? known * (1 + lead(pairs - 1, known - 1)) : 0;
    if (known < pairs) {
        total += (unseen - known) * (prefersKnownCard(pairs, known) ? leadAfterKnownCard(pairs, known)
                                                                    : leadAfterNewCard(pairs, known));
    }
    return total / unseen;
}

double ExpectedLeads::leadAfterKnownCard(int pairs, int known) const {
    return -lead(pairs, known + 1);
}

double ExpectedLeads::leadAfterNewCard(int pairs, int known) const {
    const int unseen = 2 * pairs - known - 1;
    const int strangers = unseen - known - 1;
    // One card wins the pair. The partner of a known card hands the opponent the same position.
    double total = (1 - known) * (1 + lead(pairs - 1, known));
    if (strangers > 0)
        total -= strangers * lead(pairs, known + 2);
    return total / unseen;
}

} // namespace memorygame
