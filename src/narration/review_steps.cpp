#include "memorygame/narration/review_steps.h"

#include "memorygame/engine/review.h"
#include "memorygame/narration/card_names.h"
#include "memorygame/platform/text.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/wording.h"

namespace memorygame {
namespace {

QString explainSlip(const QList<Side>& sides, const FlipReview& flip, Position turned) {
    if (!flip.missedPartner)
        return Text::tr("You already knew where %1 was. A new card would have shown you more.")
            .arg(sides[turned].name);
    const auto [position, move] = *flip.missedPartner;
    const QString place = Wording::place(position, static_cast<int>(sides.size()));
    if (move == 0)
        return Text::tr("Its partner, %1, was on show at %2.").arg(sides[position].name, place);
    return Text::tr("You had seen its partner, %1, at %2, on move %3.")
        .arg(sides[position].name, place, QString::number(move));
}

QString praise(bool matched, double luck) {
    if (matched)
        return luck > 1e-9 ? Text::tr("A lucky find!") : Text::tr("Well remembered!");
    return Text::tr("You could not have known.");
}

void explain(ReviewStep& step, const QList<Side>& sides, std::span<const FlipReview> flips) {
    QStringList parts;
    double luck = 0;
    for (std::size_t index = 0; index < flips.size(); ++index) {
        const FlipReview& flip = flips[index];
        luck = flip.luck; // that of the card which decided the move
        if (flip.slip > 0)
            parts.append(explainSlip(sides, flip, step.turned[index]));
        if (flip.missedPartner)
            step.missedPartner = flip.missedPartner->position;
    }
    step.slipped = !parts.isEmpty();
    step.why = step.slipped ? parts.join(' ') : praise(step.matched, luck);
}

} // namespace

QList<ReviewStep> reviewSteps(const GameRecord& record) {
    const Game game = record.game().value();
    const auto review = reviewGame(game.rules(), record.layout, record.flips);
    const QList<Side> sides = translatedSidesOf(record);
    const CardNames names(sides);
    QList<ReviewStep> steps;
    for (const Move& move : game.moves()) {
        QStringList parts;
        for (const Position position : move.positions)
            parts.append(Wording::cardAt(names.of(sides[position]), position, record.board.cards()));
        parts.append(move.matched ? Text::tr("A match.") : Text::tr("No match."));
        ReviewStep step{.turned = move.positions, .matched = move.matched, .what = Wording::sentences(parts)};
        const std::size_t size = move.positions.size();
        if (review)
            explain(step, sides, std::span(review->flips).subspan(steps.size() * size, size));
        steps.append(step);
    }
    return steps;
}

} // namespace memorygame
