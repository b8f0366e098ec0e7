#include "memorygame/ui/scores/review_steps.h"

#include "memorygame/engine/review.h"
#include "memorygame/ui/wording.h"

#include <QLocale>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(ReviewSteps)
};

QString slipSize(double slip) {
    return slip < 0.05 ? Messages::tr("A tiny slip") : Messages::tr("Slip of %1").arg(Wording::tenths(slip));
}

QString explainSlip(const GameRecord& record, const FlipReview& flip, Position turned) {
    if (!flip.missedPartner) {
        return Messages::tr("%1: you had seen %2 there already, and a new card would have told you more.")
            .arg(slipSize(flip.slip), record.names[turned]);
    }
    const auto [position, move] = *flip.missedPartner;
    const QString when = move == 0 ? Messages::tr("in the preview") : Messages::tr("on move %1").arg(move);
    return Messages::tr("%1: you had seen the partner, %2, at %3, %4.")
        .arg(slipSize(flip.slip), record.names[position], Wording::place(position, record.board.cards()),
             when);
}

void explain(ReviewStep& step, const GameRecord& record, std::span<const FlipReview> flips) {
    QStringList parts;
    double luck = 0;
    for (std::size_t index = 0; index < flips.size(); ++index) {
        const FlipReview& flip = flips[index];
        luck += flip.luck;
        if (flip.slip > 0)
            parts.append(explainSlip(record, flip, step.turned[index]));
        if (flip.missedPartner)
            step.missedPartner = flip.missedPartner->position;
    }
    step.slipped = !parts.isEmpty();
    if (!step.slipped)
        parts.append(Messages::tr("No slip."));
    constexpr double notableLuck = 0.25;
    if (std::abs(luck) >= notableLuck) {
        parts.append((luck > 0 ? Messages::tr("Luck saved you %1 moves.")
                               : Messages::tr("Bad luck cost you %1 moves."))
                         .arg(Wording::tenths(std::abs(luck))));
    }
    step.why = parts.join(' ');
}

} // namespace

QList<ReviewStep> reviewSteps(const GameRecord& record) {
    const Game game = record.game().value();
    const auto review = reviewGame(game.rules(), record.layout, record.flips);
    QList<ReviewStep> steps;
    for (const Move& move : game.moves()) {
        QStringList parts;
        for (const Position position : move.positions)
            parts.append(Wording::cardAt(record.names[position], position, record.board.cards()));
        parts.append(move.matched ? Messages::tr("A match.") : Messages::tr("No match."));
        ReviewStep step{.turned = move.positions, .matched = move.matched, .what = Wording::sentences(parts)};
        const std::size_t size = move.positions.size();
        if (review)
            explain(step, record, std::span(review->flips).subspan(steps.size() * size, size));
        steps.append(step);
    }
    return steps;
}

} // namespace memorygame
