#include "memorygame/session/guidance.h"

#include "memorygame/session/wording.h"

namespace memorygame {

QString Guidance::line() const {
    if (view.paused || (view.phase != Phase::Playing && view.phase != Phase::Comparing))
        return {};
    if (view.computerWaiting)
        return tr("Press Space or click to go on.");
    if (view.hasStandIn)
        return turn();
    return controls.calm ? calmLine() : usualLine();
}

QString Guidance::usualLine() const {
    const bool judged = view.lastMove && view.lastMove->judged;
    const bool isNews = judged && !view.isInMidMove();
    const bool hasAnotherTry = isNews && view.lastMove->earnsAnotherTry;
    if (hasAnotherTry || view.hint)
        return Wording::sentences({hasAnotherTry ? verdict(*view.lastMove) : QString(), hint()});
    if (!controls.progress)
        return {};
    if (view.missAwaitsPress)
        return tr("No match. Press a card to go on.");
    if (isNews && view.lastMove->matched)
        return verdict(*view.lastMove);
    if (isNews && view.terms.mode->rules.acrossHalves)
        return tr("Not a pair. Try again.");
    return judged || view.moves > 1 ? QString() : firstStep();
}

QString Guidance::verdict(const SeenMove& move) const {
    const QList<Player>& players = view.terms.players;
    if (move.earnsAnotherTry)
        return tr("No match. Have another try.");
    if (!controls.calm || (!players.isEmpty() && players[move.player].computer))
        return move.matched ? tr("A match!") : tr("No match.");
    if (!move.matched)
        return tr("These are different. That is all right.");
    const QString name = move.cards.first().side.caption();
    return name.isEmpty() ? tr("Well done, they match!") : tr("Well done! You found: %1").arg(name);
}

QString Guidance::turn() const {
    const QList<Player>& players = view.terms.players;
    if (players.isEmpty() || view.decided)
        return {};
    return view.hasStandIn ? tr("%1 is away, so the computer plays.").arg(players[view.turn].name)
                           : Wording::turn(players, view.turn);
}

QString Guidance::hint() const {
    if (view.hint)
        return tr("Try the card with the arrow.");
    return view.isStuck && !view.terms.board.variant.openCards
               ? tr("Try a card that you have not turned yet.")
               : QString();
}

QString Guidance::calmLine() const {
    const QList<Player>& players = view.terms.players;
    if (view.phase == Phase::Comparing)
        return Wording::sentences(
            {verdict(view.lastMove.value()), view.missAwaitsPress ? tr("Pick any card.") : QString()});
    if (!players.isEmpty() && players[view.turn].computer)
        return {};
    if (!hint().isEmpty())
        return hint();
    if (view.isInMidMove())
        return tr("Now look for the one that matches.");
    if (view.lastMove && view.lastMove->matched)
        return Wording::sentences({verdict(*view.lastMove)}) + '\n' + tr("Pick another card.");
    return tr("Pick any card.");
}

QString Guidance::firstStep() const {
    if (!view.terms.board.variant.openCards)
        return tr("Turn %n card(s) at a time, and find those that match.", nullptr,
                  view.terms.board.groupSize);
    return view.terms.mode->rules.acrossHalves ? tr("Pick a card, and then its partner.")
                                               : tr("Pick the cards that match.");
}

} // namespace memorygame
