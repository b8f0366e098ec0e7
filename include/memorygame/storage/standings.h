#pragma once

#include "memorygame/storage/history_file.h"
#include "memorygame/storage/scores.h"

#include <atomic>
#include <map>

namespace memorygame {

struct Rank {
    int place;
    int outOf;
};

/// Ranks games against the history. It reads each line once, so only the first game of a run pays for a
/// long one.
class Standings {
public:
    explicit Standings(HistoryFile history) : m_history(std::move(history)) {}

    /// Where a game stands among the others of its ranking; equal games share a place. Empty if it can set
    /// no record, or if `stop` cut the reading short. The history may hold the game itself or not.
    [[nodiscard]] std::optional<Rank> rankOf(const Score& score, const std::atomic<bool>& stop);

private:
    struct Standing {
        std::size_t idHash;
        int merit;
    };

    void catchUp(const std::atomic<bool>& stop);

    HistoryFile m_history;
    HistoryFile::Bookmark m_read;
    std::map<Ranking, std::vector<Standing>> m_standings;
};

} // namespace memorygame
