#include "memorygame/play/reveal.h"

#include "memorygame/play/picture_cache.h"
#include "memorygame/play/wording.h"

#include <algorithm>

namespace memorygame {
namespace {

QList<SeenCard> seenCards(const std::vector<Position>& positions, const QList<Side>& sides) {
    QList<SeenCard> cards;
    for (const Position position : positions)
        cards.append({position, sides[position]});
    return cards;
}

bool showsItsSide(const Game& game, Position position, bool blanksMatches) {
    // A match that counts at once is still shown until its comparison ends.
    const bool beingCompared =
        game.phase() == Phase::Comparing && std::ranges::count(game.moves().back().positions, position) > 0;
    const bool blank = blanksMatches && game.owner(position) && !beingCompared;
    return game.isFaceUp(position) && !blank;
}

TableState countersOf(const Game& game, bool judged) {
    const auto lastMatch =
        std::find_if(game.moves().rbegin(), game.moves().rend(), std::mem_fn(&Move::matched));
    TableState state{.phase = game.phase(),
                     .decided = game.isDecided(),
                     .moves = game.board().moves(),
                     .matchedGroups = game.board().matchedGroups(),
                     .score = game.score(),
                     .lastPoints = lastMatch == game.moves().rend() ? 0 : lastMatch->points,
                     .turn = judged ? game.nextPlayer() : game.currentPlayer()};
    for (int player = 0; player < game.rules().seats.count; ++player)
        state.taken.append(game.groupsTakenBy(player));
    return state;
}

} // namespace

GameTerms termsOf(const GameRecord& record, const QList<Side>& sides, bool resumed) {
    GameTerms terms{
        record.mode,     record.board,         record.players,
        record.deal,     DeckId(record.deck),  Wording::deckTitle(DeckId(record.deck), record.deckTitle),
        record.halves,   record.openCards,     resumed,
        sides,           record.frontLanguage, record.backLanguage,
        CardNames(sides)};
    std::ranges::sort(terms.sides, {},
                      [](const Side& side) { return std::pair(side.name, side.notation()); });
    return terms;
}

QList<Side> perceived(QList<Side> sides, const Game& game,
                      const std::function<bool(const MediaKey&)>& isAudible) {
    for (Position position = 0; position < sides.size(); ++position) {
        if (const Side& side = sides.at(position); !side.sound.isEmpty() && !isAudible(side.sound))
            sides[position] = side.silenced();
        else if (side.isOnlySound() && !game.owner(position))
            sides[position].name.clear();
    }
    return sides;
}

SeenMove seenMove(const Move& move, const QList<Side>& sides, bool judged) {
    return {seenCards(move.positions, sides), move.player, move.matched, move.points, judged};
}

QList<SeenMove> othersLastTurn(const Game& game, const QList<Side>& sides, int player) {
    const std::vector<Move>& moves = game.moves();
    const auto isOwn = [player](const Move& move) { return move.player == player; };
    const auto last = std::find_if_not(moves.rbegin(), moves.rend(), isOwn);
    const bool isInMidMove = game.phase() == Phase::Playing && !game.board().openCards().empty();
    const bool isStale = last != moves.rbegin() || (isInMidMove && game.currentPlayer() == player);
    QList<SeenMove> turn;
    for (auto move = last; move != moves.rend() && !isOwn(*move); ++move) {
        turn.prepend(seenMove(*move, sides, true));
        for (SeenCard& card : turn.first().cards) {
            if ((isStale || move != last) && !game.isFaceUp(card.position))
                card.side = {};
        }
    }
    return turn;
}

TableState reveal(const Game& game, const QList<Side>& sides, const QList<bool>& backs,
                  PictureCache& pictures, Veil veil) {
    TableState state = countersOf(game, veil.judged);
    state.cards.resize(sides.size());
    state.paused = veil.paused;
    if (veil.paused)
        return state;
    for (Position position = 0; position < sides.size(); ++position) {
        if (showsItsSide(game, position, veil.blanksMatches))
            state.cards[position] = {sides[position], pictures.image(sides[position]), backs[position]};
        state.cards[position].owner = game.owner(position);
    }
    state.open = seenCards(game.board().openCards(), sides);
    if (!game.moves().empty())
        state.lastMove =
            seenMove(game.moves().back(), sides, veil.judged || game.phase() != Phase::Comparing);
    return state;
}

} // namespace memorygame
