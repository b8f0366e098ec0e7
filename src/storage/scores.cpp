#include "memorygame/storage/scores.h"

#include "memorygame/engine/review.h"

#include <algorithm>

namespace memorygame {

Ranking Ranking::of(const GameRecord& record) {
    const PreviewKind kind = record.untimedPreview ? PreviewKind::Untimed : PreviewKind::Timed;
    return {.mode = record.mode,
            .groups = record.board.groups,
            .groupSize = record.board.groupSize,
            .preview = record.rules().board.hasPreview() ? kind : PreviewKind::None,
            .together = !record.players.isEmpty()};
}

Score Score::of(const GameRecord& record) {
    Game game = record.game().value();
    game.settle();
    const auto review = reviewGame(game.rules(), record.layout, record.flips);
    return {.id = record.id,
            .date = record.date,
            .ranking = Ranking::of(record),
            .chosenDeal = record.chosenDeal,
            .points = game.score(),
            .moves = game.board().moves(),
            .time = record.flips.empty() ? Milliseconds{0} : record.flips.back().time,
            .slips = review ? std::optional(review->slips) : std::nullopt,
            .players = record.players,
            .winners = game.leaders()};
}

QList<Score> scoresIn(const Ranking& ranking, const QList<Score>& scores) {
    QList<Score> found;
    std::copy_if(scores.begin(), scores.end(), std::back_inserter(found),
                 [&](const Score& score) { return score.ranking == ranking; });
    return found;
}

QList<Score> bestOf(const QList<Score>& scores, qsizetype count) {
    QList<Score> best;
    for (const Score& score : scores) {
        if (!score.canSetRecord())
            continue;
        best.insert(std::upper_bound(best.cbegin(), best.cend(), score, std::mem_fn(&Score::beats)), score);
        if (best.size() > count)
            best.removeLast();
    }
    return best;
}

} // namespace memorygame
