#include "memorygame/play/review_steps.h"

#include "memorygame/engine/review.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/wording.h"

#include <QLocale>

namespace memorygame {
namespace {

struct ReviewStepsText {
    Q_DECLARE_TR_FUNCTIONS(ReviewSteps)
};

QString slipSize(double slip) {
    return slip < 0.05 ? ReviewStepsText::tr("A tiny slip")
                       : ReviewStepsText::tr("Slip of %1").arg(Wording::tenths(slip));
}

QString explainSlip(const QList<Side>& sides, const FlipReview& flip, Position turned) {
    if (!flip.missedPartner) {
        return ReviewStepsText::tr(
                   "%1: you had seen %2 there already, and a new card would have told you more.")
            .arg(slipSize(flip.slip), sides[turned].name);
    }
    const auto [position, move] = *flip.missedPartner;
    const QString when =
        move == 0 ? ReviewStepsText::tr("in the preview") : ReviewStepsText::tr("on move %1").arg(move);
    return ReviewStepsText::tr("%1: you had seen the partner, %2, at %3, %4.")
        .arg(slipSize(flip.slip), sides[position].name,
             Wording::place(position, static_cast<int>(sides.size())), when);
}

void explain(ReviewStep& step, const QList<Side>& sides, std::span<const FlipReview> flips) {
    QStringList parts;
    double luck = 0;
    for (std::size_t index = 0; index < flips.size(); ++index) {
        const FlipReview& flip = flips[index];
        luck += flip.luck;
        if (flip.slip > 0)
            parts.append(explainSlip(sides, flip, step.turned[index]));
        if (flip.missedPartner)
            step.missedPartner = flip.missedPartner->position;
    }
    step.slipped = !parts.isEmpty();
    if (!step.slipped)
        parts.append(ReviewStepsText::tr("No slip."));
    constexpr double notableLuck = 0.25;
    if (std::abs(luck) >= notableLuck) {
        parts.append((luck > 0 ? ReviewStepsText::tr("Luck saved you %1 moves.")
                               : ReviewStepsText::tr("Bad luck cost you %1 moves."))
                         .arg(Wording::tenths(std::abs(luck))));
    }
    step.why = parts.join(' ');
}

} // namespace

QList<ReviewStep> reviewSteps(const GameRecord& record) {
    const Game game = record.game().value();
    const auto review = reviewGame(game.rules(), record.layout, record.flips);
    const QList<Side> sides = sidesOf(record);
    QList<ReviewStep> steps;
    for (const Move& move : game.moves()) {
        QStringList parts;
        for (const Position position : move.positions)
            parts.append(Wording::cardAt(sides[position].name, position, record.board.cards()));
        parts.append(move.matched ? ReviewStepsText::tr("A match.") : ReviewStepsText::tr("No match."));
        ReviewStep step{.turned = move.positions, .matched = move.matched, .what = Wording::sentences(parts)};
        const std::size_t size = move.positions.size();
        if (review)
            explain(step, sides, std::span(review->flips).subspan(steps.size() * size, size));
        steps.append(step);
    }
    return steps;
}

} // namespace memorygame
