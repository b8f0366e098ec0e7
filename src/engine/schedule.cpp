#include "memorygame/engine/schedule.h"

#include <algorithm>
#include <tuple>

namespace memorygame {
namespace {

/// Travel can turn the calendar back by a day. More than that was a wrong clock.
bool isInTheFuture(Day day, Day today) {
    return day > today + 1;
}

template <typename Rank>
std::vector<WordId> sortedBy(const std::vector<WordId>& words, Rank rankOf) {
    std::vector<std::pair<decltype(rankOf(0)), std::size_t>> ranks;
    ranks.reserve(words.size());
    for (const WordId word : words)
        ranks.emplace_back(rankOf(word), ranks.size());
    std::ranges::sort(ranks);
    std::vector<WordId> sorted;
    sorted.reserve(words.size());
    for (const auto& [rank, index] : ranks)
        sorted.push_back(words[index]);
    return sorted;
}

} // namespace

Stage WordRecord::stage() const {
    if (level >= knownLevel)
        return Stage::Known;
    return level + misses > 0 ? Stage::Learning : Stage::New;
}

Day WordRecord::dueOn(Day today) const {
    return level == 0 || isInTheFuture(since, today) ? today : since + rests.at(level);
}

void Schedule::note(const Attempt& attempt) {
    WordRecord& record = m_records[attempt.word];
    if (attempt.mistakenFor) {
        record.level = 0;
        ++record.misses;
        ++record.confusions[*attempt.mistakenFor];
        ++m_records[*attempt.mistakenFor].confusions[attempt.word];
    } else if (record.level == 0 || attempt.day > record.since || isInTheFuture(record.since, attempt.day)) {
        record.level = std::min<int>(record.level + 1, WordRecord::rests.size() - 1);
        record.since = attempt.day;
    }
}

const WordRecord& Schedule::of(WordId word) const {
    static const WordRecord unmet;
    const auto found = m_records.find(word);
    return found == m_records.end() ? unmet : found->second;
}

Tally Schedule::tally(const std::vector<WordId>& words, Day today) const {
    Tally tally;
    for (const WordId word : words) {
        const WordRecord& record = of(word);
        if (record.stage() == Stage::New) {
            ++tally.fresh;
            continue;
        }
        ++(record.stage() == Stage::Known ? tally.known : tally.learning);
        if (const Day due = record.dueOn(today); due <= today)
            ++tally.due;
        else
            tally.nextDue = std::min(due, tally.nextDue.value_or(due));
    }
    return tally;
}

std::vector<WordId> Schedule::inDealingOrder(const std::vector<WordId>& words, Day today) const {
    enum class Turn { Missed, Due, New, Resting };
    return sortedBy(words, [&](WordId word) -> std::pair<Turn, Day> {
        const WordRecord& record = of(word);
        if (record.level == 0)
            return {record.misses > 0 ? Turn::Missed : Turn::New, -record.misses};
        return {record.dueOn(today) <= today ? Turn::Due : Turn::Resting, record.dueOn(today)};
    });
}

std::vector<WordId> Schedule::hardestFirst(const std::vector<WordId>& words) const {
    return sortedBy(words, [this](WordId word) {
        const WordRecord& record = of(word);
        return std::tuple(record.stage(), -record.misses, record.level);
    });
}

} // namespace memorygame
