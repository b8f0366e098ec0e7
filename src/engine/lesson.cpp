#include "memorygame/engine/lesson.h"

#include <algorithm>
#include <utility>

namespace memorygame {
namespace {

/// A smaller round would leave too little to choose from.
constexpr int smallestRound = 4;

bool holds(const std::vector<WordId>& words, WordId word) {
    return std::ranges::find(words, word) != words.end();
}

} // namespace

Lesson::Lesson(const Schedule& schedule, const std::vector<WordId>& words, Day today, Clash clash)
    : m_order(schedule.inDealingOrder(words, today)), m_clash(std::move(clash)) {
    const Tally tally = schedule.tally(words, today);
    const auto wanted = tally.isAllResting() ? std::ssize(words) : tally.due + tally.fresh;
    m_words.assign(m_order.begin(), m_order.begin() + std::min<std::ptrdiff_t>(wanted, mostWords));
    m_waiting = m_words;
}

std::vector<WordId> Lesson::nextRound() {
    std::vector<WordId> round;
    for (const WordId word : std::exchange(m_calledBack, {}))
        ++m_returns[word];
    fillUp(round, std::exchange(m_returning, {}), roundSize, m_clash);
    fillUp(round, m_waiting, roundSize, m_clash);
    if (round.empty())
        return {};
    std::erase_if(m_waiting, [&](WordId word) { return holds(round, word); });

    // Room that is left goes first to the words that were a last pair, and so have had no try.
    std::vector<WordId> others = m_words;
    std::ranges::stable_partition(others, [this](WordId word) { return !m_tried.contains(word); });
    fillUp(round, others, roundSize, m_clash);
    fillUp(round, m_order, smallestRound, m_clash);
    m_pairsLeft = static_cast<int>(round.size());
    return round;
}

std::optional<Attempt> Lesson::pick(WordId first, WordId second, Day today) {
    if (first == second) {
        if (!m_calledBack.contains(first))
            m_done.insert(first);
        const bool counts = --m_pairsLeft > 0 && m_tried.insert(first).second && holds(m_words, first);
        return counts ? std::optional(Attempt{first, today, {}}) : std::nullopt;
    }
    m_tried.insert(first);
    if (!holds(m_missed, first))
        m_missed.push_back(first);
    if (m_returns[first] < mostReturns) {
        m_calledBack.insert(first);
        m_done.erase(first);
        m_returning.insert(m_returning.end(), {first, second});
    }
    return Attempt{first, today, second};
}

int Lesson::done() const {
    return static_cast<int>(
        std::ranges::count_if(m_words, [this](WordId word) { return m_done.contains(word); }));
}

std::vector<WordId> Lesson::untried() const {
    std::vector<WordId> words = m_words;
    std::erase_if(words, [this](WordId word) { return m_tried.contains(word); });
    return words;
}

void fillUp(std::vector<WordId>& board, const std::vector<WordId>& from, int size,
            const Lesson::Clash& clash) {
    for (auto word = from.begin(); word != from.end() && std::ssize(board) < size; ++word) {
        if (std::ranges::none_of(board, [&](WordId other) { return other == *word || clash(other, *word); }))
            board.push_back(*word);
    }
}

} // namespace memorygame
