#include "memorygame/storage/standings.h"

#include "memorygame/storage/daily_deal.h"

namespace memorygame {

std::optional<Rank> Standings::rankOf(const Score& score, const std::atomic<bool>& stop) {
    if (!score.canSetRecord())
        return std::nullopt;
    catchUp(stop);
    const Ranked own{qHash(score.id), score.merit()};
    Rank rank{.place = 1, .outOf = 1, .isRecord = true};
    for (const Ranked& other : m_standings[score.ranking]) {
        if (other.idHash != own.idHash) {
            ++rank.outOf;
            rank.place += other.merit > own.merit ? 1 : 0;
            rank.isRecord = rank.isRecord && other.merit < own.merit;
        }
    }
    rank.isRecord = rank.isRecord && rank.outOf > 1;
    return stop ? std::nullopt : std::optional(rank);
}

int Standings::streak(QDate today, const std::atomic<bool>& stop) {
    catchUp(stop);
    const QDate last = m_dailyDeals.contains(dealOfDay(today)) ? today : today.addDays(-1);
    int days = 0;
    while (m_dailyDeals.contains(dealOfDay(last.addDays(-days))))
        ++days;
    return days;
}

void Standings::catchUp(const std::atomic<bool>& stop) {
    if (!m_history.stillHolds(m_read)) {
        m_read = {};
        m_standings.clear();
        m_dailyDeals.clear();
    }
    const auto add = [&](const GameRecord& record, const QByteArray&) {
        if (const Score score = Score::of(record); score.canSetRecord())
            m_standings[score.ranking].push_back({qHash(score.id), score.merit()});
        if (record.mode == &dailyMode())
            m_dailyDeals.insert(record.deal);
        return !stop;
    };
    m_read = m_history.read(add, m_read);
}

} // namespace memorygame
