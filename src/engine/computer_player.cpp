#include "memorygame/engine/computer_player.h"

#include <algorithm>
#include <numeric>

namespace memorygame {

ComputerPlayer::ComputerPlayer(const ComputerLevel& level, const Rules& rules, std::uint32_t seed)
    : m_level(level), m_groupSize(rules.board.groupSize), m_random(seed), m_faceDown(rules.board.cards()) {
    std::iota(m_faceDown.begin(), m_faceDown.end(), 0);
    if (level.playsForLead && rules.seats.count == 2 && m_groupSize == 2)
        m_leads.emplace(rules.board.groups);
}

void ComputerPlayer::see(Position position, Symbol symbol) {
    std::erase(m_faceDown, position);
    std::erase_if(m_memory, [position](const Sighting& seen) { return seen.position == position; });
    m_open.push_back({position, symbol});
    if (std::ssize(m_open) == m_groupSize)
        endMove();
}

void ComputerPlayer::endMove() {
    if (std::ranges::count(m_open, m_open.front().symbol, &Sighting::symbol) < m_groupSize) {
        for (const Sighting& seen : m_open) {
            m_faceDown.push_back(seen.position);
            m_memory.push_back(seen);
        }
    }
    m_open.clear();
    forget();
}

void ComputerPlayer::glanceAt(const std::vector<Symbol>& layout) {
    m_memory.clear();
    for (const int index : m_random.permutation(static_cast<int>(m_faceDown.size())))
        m_memory.push_back({m_faceDown[index], layout[m_faceDown[index]]});
    forget();
}

void ComputerPlayer::forget() {
    const int span = m_level.shortestSpan + m_random.below(m_level.longestSpan - m_level.shortestSpan + 1);
    if (std::ssize(m_memory) > span)
        m_memory.erase(m_memory.begin(), m_memory.end() - span);
}

Position ComputerPlayer::choose() {
    if (const auto known = m_open.empty() ? firstOfKnownGroup() : knownPartner())
        return *known;
    if (const auto safe = cardThatGivesNothingAway())
        return *safe;
    return anyUnknownCard();
}

std::optional<Position> ComputerPlayer::firstOfKnownGroup() const {
    for (const Sighting& seen : m_memory) {
        if (std::ranges::count(m_memory, seen.symbol, &Sighting::symbol) == m_groupSize)
            return seen.position;
    }
    return std::nullopt;
}

std::optional<Position> ComputerPlayer::knownPartner() const {
    const Symbol wanted = m_open.front().symbol;
    const bool stillAlike = std::ranges::count(m_open, wanted, &Sighting::symbol) == std::ssize(m_open);
    const auto partner = std::ranges::find(m_memory, wanted, &Sighting::symbol);
    if (!stillAlike || partner == m_memory.end())
        return std::nullopt;
    return partner->position;
}

std::optional<Position> ComputerPlayer::cardThatGivesNothingAway() const {
    if (!m_leads || m_open.empty() || firstOfKnownGroup())
        return std::nullopt;
    const int pairs = static_cast<int>(m_faceDown.size() + 1) / 2;
    if (!m_leads->prefersKnownCard(pairs, static_cast<int>(m_memory.size())))
        return std::nullopt;
    return m_memory.front().position;
}

Position ComputerPlayer::anyUnknownCard() {
    std::vector<Position> candidates = m_faceDown;
    for (const Sighting& seen : m_memory)
        std::erase(candidates, seen.position);
    // A group of three or four that has already failed must still be completed, known cards or not.
    if (candidates.empty())
        candidates = m_faceDown;
    return candidates[m_random.below(static_cast<int>(candidates.size()))];
}

} // namespace memorygame
