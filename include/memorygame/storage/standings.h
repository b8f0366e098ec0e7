#pragma once

#include "memorygame/storage/history_file.h"
#include "memorygame/storage/scores.h"

#include <atomic>
#include <map>
#include <set>

namespace memorygame {

struct Rank {
    int place;
    int outOf;
    /// Whether the game beats every other game, of which there is at least one.
    bool isRecord = false;
};

/// How a finished game compares with the others.
struct Standing {
    /// Empty if the game cannot set a record.
    std::optional<Rank> rank;
    /// For a day's deal: how many days in a row have been finished.
    int streak = 0;
};

/// Ranks games against the history. Each line is read once, so only the first call is slow.
class Standings {
public:
    explicit Standings(HistoryFile history) : m_history(std::move(history)) {}

    /// Places a game within its ranking; equal games share a place. Empty if the game cannot set a record, or
    /// if `stop` cut the reading short. The history need not hold the game yet.
    [[nodiscard]] std::optional<Rank> rankOf(const Score& score, const std::atomic<bool>& stop);
    /// For how many days on end the day's deal has been finished, up to `today` or the day before.
    [[nodiscard]] int streak(QDate today, const std::atomic<bool>& stop);

private:
    struct Ranked {
        std::size_t idHash;
        int merit;
    };

    void catchUp(const std::atomic<bool>& stop);

    HistoryFile m_history;
    HistoryFile::Bookmark m_read;
    std::map<Ranking, std::vector<Ranked>> m_standings;
    std::set<DealNumber> m_dailyDeals;
};

} // namespace memorygame
