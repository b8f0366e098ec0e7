#include "memorygame/engine/memory_board.h"

#include "memorygame/engine/deal.h"

#include <algorithm>
#include <map>
#include <stdexcept>
#include <utility>

namespace memorygame {

MemoryBoard::MemoryBoard(std::vector<Symbol> cards, int groupSize)
    : m_cards(std::move(cards)), m_groupSize(groupSize) {
    if (!isPlayable(m_cards, groupSize))
        throw std::invalid_argument("every symbol must make one whole group of at least two cards");
}

MemoryBoard MemoryBoard::shuffled(int groups, int groupSize, DealNumber deal) {
    if (groups < 1 || groupSize < 2)
        throw std::invalid_argument("a board needs at least one group of at least two cards");
    return MemoryBoard(dealSymbols(groups, groupSize, deal), groupSize);
}

bool MemoryBoard::isPlayable(const std::vector<Symbol>& cards, int groupSize) {
    std::map<Symbol, int> counts;
    for (const Symbol symbol : cards)
        ++counts[symbol];
    return groupSize >= 2 && !cards.empty() &&
           std::ranges::all_of(counts, [groupSize](const auto& count) { return count.second == groupSize; });
}

Flip MemoryBoard::flip(Position position) {
    if (position < 0 || position >= cardCount() || isComparing() || state(position) != CardState::FaceDown)
        return Flip::Refused;
    m_open.push_back(position);
    if (!isComparing())
        return Flip::Turned;
    ++m_moves;
    return Flip::GroupComplete;
}

void MemoryBoard::takeBack() {
    if (!isComparing())
        m_open.clear();
}

void MemoryBoard::resolve() {
    if (!isComparing())
        return;
    if (isMatch())
        m_matched.insert(m_cards[m_open.front()]);
    m_open.clear();
}

CardState MemoryBoard::state(Position position) const {
    if (m_matched.contains(m_cards.at(position)))
        return CardState::Matched;
    return std::ranges::find(m_open, position) == m_open.end() ? CardState::FaceDown : CardState::Open;
}

std::optional<Symbol> MemoryBoard::visibleSymbol(Position position) const {
    if (state(position) == CardState::FaceDown)
        return std::nullopt;
    return m_cards[position];
}

bool MemoryBoard::isMatch() const {
    return isComparing() &&
           std::ranges::all_of(m_open, [this](Position open) { return m_cards[open] == m_cards[m_open[0]]; });
}

} // namespace memorygame
