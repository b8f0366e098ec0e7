#include "memorygame/session/result.h"

#include "memorygame/engine/review.h"
#include "memorygame/session/wording.h"

namespace memorygame {
namespace {

struct ResultText {
    Q_DECLARE_TR_FUNCTIONS(Result)
};

QString friendlySentence(const Review& review, int groups) {
    constexpr double notableLuck = 0.75;
    const bool fewSlips = starsFor(review.slips, groups) == mostStars;
    if (review.slips == 0)
        return ResultText::tr("You remembered every card you saw!");
    if (review.luck <= -notableLuck) {
        return fewSlips ? ResultText::tr("You remembered well, even with unlucky cards!")
                        : ResultText::tr("The cards were tricky, and you found them all!");
    }
    if (fewSlips)
        return ResultText::tr("You remembered nearly every card!");
    return review.luck >= notableLuck ? ResultText::tr("You found them all, with a little luck to help!")
                                      : ResultText::tr("You kept going and found them all!");
}

void addReview(Result& result, const Review& review, int groups) {
    const QString luck = Wording::tenths(review.luck);
    result.sentence = friendlySentence(review, groups);
    result.figures << ResultText::tr("Par: %1").arg(Wording::tenths(review.par))
                   << ResultText::tr("Slips: %1").arg(Wording::tenths(review.slips))
                   << ResultText::tr("Luck: %1").arg(review.luck >= 0.05 ? '+' + luck : luck);
}

QString rankText(const Score& score, std::optional<Rank> rank) {
    const Mode& mode = *score.ranking.mode;
    if (rank && rank->isRecord)
        return ResultText::tr("A new record!");
    if (!mode.rules.scored)
        return {};
    if (score.ranking.variant.openCards)
        return ResultText::tr("Open cards set no record.");
    if (score.chosenDeal)
        return ResultText::tr("A chosen deal sets no record.");
    return rank ? ResultText::tr("Rank %1 of %2.").arg(rank->place).arg(rank->outOf) : QString();
}

} // namespace

Result resultOf(const GameRecord& record, const Standing& standing) {
    const Score score = Score::of(record);
    if (!record.players.isEmpty())
        return {.headline = Wording::winner(record.players, score.winners)};

    const bool scored = record.rules().scored;
    Result result{.headline = scored ? ResultText::tr("You scored %1.").arg(score.points)
                                     : ResultText::tr("Solved in %n move(s).", nullptr, score.moves),
                  .stars = score.stars,
                  .standing = rankText(score, standing.rank),
                  .figures = {ResultText::tr("Time: %1").arg(Wording::duration(score.time))},
                  .toReview = record};
    if (const auto review = reviewGame(record.rules(), record.layout, record.flips);
        review && !record.board.variant.openCards) {
        addReview(result, *review, record.board.groups);
    } else {
        result.sentence = ResultText::tr("You found them all. Well done!");
        result.figures << ResultText::tr("Matches: %1").arg(record.board.groups)
                       << ResultText::tr("Misses: %1").arg(score.moves - record.board.groups);
    }
    return result;
}

} // namespace memorygame
