#include "memorygame/session/result.h"

#include "memorygame/engine/review.h"
#include "memorygame/platform/text.h"
#include "memorygame/session/wording.h"

namespace memorygame {
namespace {

QString friendlySentence(const Review& review, int groups) {
    constexpr double notableLuck = 0.75;
    const bool fewSlips = starsFor(review.slips, groups) == mostStars;
    if (review.slips == 0)
        return Text::tr("You remembered every card you saw!");
    if (review.luck <= -notableLuck) {
        return fewSlips ? Text::tr("You remembered well, even with unlucky cards!")
                        : Text::tr("The cards were tricky, and you found them all!");
    }
    if (fewSlips)
        return Text::tr("You remembered nearly every card!");
    return review.luck >= notableLuck ? Text::tr("You found them all, with a little luck to help!")
                                      : Text::tr("You kept going and found them all!");
}

void addReview(Result& result, const Review& review, int groups) {
    const QString luck = Wording::tenths(review.luck);
    result.sentence = friendlySentence(review, groups);
    result.figures << Text::tr("Par: %1").arg(Wording::tenths(review.par))
                   << Text::tr("Slips: %1").arg(Wording::tenths(review.slips))
                   << Text::tr("Luck: %1").arg(review.luck >= 0.05 ? '+' + luck : luck);
}

QString rankText(const Score& score, std::optional<Rank> rank) {
    const Mode& mode = *score.ranking.mode;
    if (rank && rank->isRecord)
        return Text::tr("A new record!");
    if (!mode.rules.scored)
        return {};
    if (score.ranking.variant.openCards)
        return Text::tr("Open cards set no record.");
    if (score.chosenDeal)
        return Text::tr("A chosen deal sets no record.");
    return rank ? Text::tr("Rank %1 of %2.").arg(rank->place).arg(rank->outOf) : QString();
}

} // namespace

Result resultOf(const GameRecord& record, const Standing& standing) {
    const Score score = Score::of(record);
    if (!record.players.isEmpty())
        return {.headline = Wording::winner(record.players, score.winners)};

    const bool scored = record.rules().scored;
    Result result{.headline = scored ? Text::tr("You scored %1.").arg(score.points)
                                     : Text::tr("Solved in %n move(s).", nullptr, score.moves),
                  .stars = score.stars,
                  .standing = rankText(score, standing.rank),
                  .figures = {Text::tr("Time: %1").arg(Wording::duration(score.time))},
                  .toReview = record};
    if (const auto review = reviewGame(record.rules(), record.layout, record.flips);
        review && !record.board.variant.openCards) {
        addReview(result, *review, record.board.groups);
    } else {
        result.sentence = Text::tr("You found them all. Well done!");
        result.figures << Text::tr("Matches: %1").arg(record.board.groups)
                       << Text::tr("Misses: %1").arg(score.moves - record.board.groups);
    }
    return result;
}

} // namespace memorygame
