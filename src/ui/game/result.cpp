#include "memorygame/ui/game/result.h"

#include "memorygame/engine/review.h"
#include "memorygame/ui/wording.h"

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(Result)
};

QString friendlySentence(const Review& review, int groups) {
    constexpr double notableLuck = 0.75;
    const bool fewSlips = review.slips <= groups / 4.0;
    if (review.slips == 0)
        return Messages::tr("You remembered every card you saw!");
    if (review.luck <= -notableLuck) {
        return fewSlips ? Messages::tr("You remembered well, even with unlucky cards!")
                        : Messages::tr("The cards were tricky, and you found them all!");
    }
    if (fewSlips)
        return Messages::tr("You remembered nearly every card!");
    return review.luck >= notableLuck ? Messages::tr("You found them all, with a little luck to help!")
                                      : Messages::tr("You kept going and found them all!");
}

void addReview(Result& result, const Review& review, int groups) {
    const QString luck = Wording::tenths(review.luck);
    result.sentence = friendlySentence(review, groups);
    result.figures << Messages::tr("Par: %1").arg(Wording::tenths(review.par))
                   << Messages::tr("Slips: %1").arg(Wording::tenths(review.slips))
                   << Messages::tr("Luck: %1").arg(review.luck >= 0.05 ? '+' + luck : luck);
    result.explanation =
        Messages::tr("Par is what a perfect memory needs. Slips add moves; luck saves them.");
}

QString rankText(const Score& score, std::optional<Rank> rank) {
    if (score.chosenDeal)
        return Messages::tr("A chosen deal sets no record.");
    return rank ? Messages::tr("Rank %1 of %2.").arg(rank->place).arg(rank->outOf) : QString();
}

} // namespace

Result resultOf(const GameRecord& record, std::optional<Rank> rank) {
    const Score score = Score::of(record);
    if (!record.players.isEmpty())
        return {.headline = Wording::winner(record.players, score.winners)};

    const bool scored = record.rules().scored;
    Result result{.headline = scored ? Messages::tr("You scored %1.").arg(score.points)
                                     : Messages::tr("Solved in %n move(s).", nullptr, score.moves),
                  .rank = scored ? rankText(score, rank) : QString(),
                  .figures = {Messages::tr("Time: %1").arg(Wording::duration(score.time))}};
    if (const auto review = reviewGame(record.rules(), record.layout, record.flips)) {
        addReview(result, *review, record.board.groups);
    } else {
        result.sentence = Messages::tr("You found them all. Well done!");
        result.figures << Messages::tr("Matches: %1").arg(record.board.groups)
                       << Messages::tr("Misses: %1").arg(score.moves - record.board.groups);
    }
    return result;
}

Furniture Furniture::of(const GameRecord& record, bool justPlay) {
    const bool together = !record.players.isEmpty();
    const Panel panel = justPlay ? Panel::BoardAlone : record.mode->panel;
    return {.together = together,
            .moves = panel == Panel::Moves && !together,
            .score = panel == Panel::Score && !together,
            .progress = panel != Panel::BoardAlone,
            .verdict = panel != Panel::BoardAlone || (together && !justPlay),
            .playAgain = justPlay || together || panel == Panel::Score};
}

} // namespace memorygame
