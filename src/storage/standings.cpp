#include "memorygame/storage/standings.h"

namespace memorygame {

std::optional<Rank> Standings::rankOf(const Score& score, const std::atomic<bool>& stop) {
    if (!score.canSetRecord())
        return std::nullopt;
    catchUp(stop);
    const Standing own{qHash(score.id), score.merit()};
    Rank rank{.place = 1, .outOf = 1};
    for (const Standing& other : m_standings[score.ranking]) {
        if (other.idHash != own.idHash) {
            ++rank.outOf;
            rank.place += other.merit > own.merit ? 1 : 0;
        }
    }
    return stop ? std::nullopt : std::optional(rank);
}

void Standings::catchUp(const std::atomic<bool>& stop) {
    if (!m_history.stillHolds(m_read)) {
        m_read = {};
        m_standings.clear();
    }
    const auto add = [&](const GameRecord& record, const QByteArray&) {
        if (const Score score = Score::of(record); score.canSetRecord())
            m_standings[score.ranking].push_back({qHash(score.id), score.merit()});
        return !stop;
    };
    m_read = m_history.read(add, m_read);
}

} // namespace memorygame
