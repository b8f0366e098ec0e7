// The one place that decides what of a game a seat may know.

#include "memorygame/engine/hint.h"
#include "memorygame/table/table.h"

namespace memorygame {

SeatView Table::viewFor(int seat) const {
    const std::vector<Move>& moves = m_game.moves();
    const auto lastMatch = std::find_if(moves.rbegin(), moves.rend(), std::mem_fn(&Move::matched));
    SeatView view{.terms = {m_record.mode, m_record.board, m_record.players, DeckId(m_record.deck),
                            m_record.deckTitle, m_record.frontLanguage, m_record.backLanguage, m_resumed,
                            m_record.house, m_record.guests},
                  .phase = m_game.phase(),
                  .underWay = isUnderWay(),
                  .paused = isCovered(),
                  .untimedPreview = m_record.untimedPreview,
                  .decided = m_game.isDecided(),
                  .missAwaitsPress = m_missAwaitsPress,
                  .computerWaiting = m_missAwaitsPress && m_computers.isComputer(turn()),
                  .hasStandIn = m_computers.isComputer(turn()) && !m_record.players[turn()].computer,
                  .cards = QList<CardView>(m_sides.size()),
                  .moves = m_game.board().moves(),
                  .matchedGroups = m_game.board().matchedGroups(),
                  .score = m_game.score(),
                  .lastPoints = lastMatch == moves.rend() ? 0 : lastMatch->points,
                  .turn = turn()};
    for (int player = 0; player < m_game.rules().seats.count; ++player)
        view.taken.append(m_game.groupsTakenBy(player));
    if (view.paused)
        return view;

    for (Position position = 0; position < m_sides.size(); ++position)
        view.cards[position] = cardView(position);
    view.open = seenCards(m_game.board().openCards());
    if (!moves.empty())
        view.lastMove = seenMove(moves.back(), m_judged || m_game.phase() != Phase::Comparing);
    view.othersLastTurn = othersLastTurn(seat);
    view.hint = seat == turn() ? hint() : std::nullopt;
    view.isStuck = isStuck();
    return view;
}

bool Table::isPersonsTurn() const {
    return m_game.phase() == Phase::Playing && !m_computers.isComputer(m_game.currentPlayer());
}

/// A lesson is a test of what the player knows, so it has no hints.
bool Table::isStuck() const {
    return m_settings.access.calm && isPersonsTurn() && !m_game.rules().acrossHalves &&
           (m_hasWaitedLong || missesInARow(m_game) >= missesBeforeHint);
}

std::optional<Position> Table::hint() const {
    return isStuck() || (isPersonsTurn() && isHelpDue(m_game)) ? hintFor(m_game, m_record.layout)
                                                               : std::nullopt;
}

CardView Table::cardView(Position position) const {
    // A match that counts at once is still shown until its comparison ends.
    const bool beingCompared = m_game.phase() == Phase::Comparing &&
                               std::ranges::count(m_game.moves().back().positions, position) > 0;
    const std::optional<int> owner = m_game.owner(position);
    if (!m_game.isFaceUp(position) || (m_settings.blankMatched && owner && !beingCompared))
        return {.owner = owner};
    return {m_sides[position], m_backs[position], owner};
}

QList<SeenCard> Table::seenCards(const std::vector<Position>& positions) const {
    QList<SeenCard> cards;
    for (const Position position : positions)
        cards.append({position, m_sides[position]});
    return cards;
}

SeenMove Table::seenMove(const Move& move, bool judged) const {
    const bool goesOn = &move == &m_game.moves().back() && !move.matched && m_game.rules().seats.count > 1 &&
                        m_game.nextPlayer() == move.player;
    return {seenCards(move.positions), move.player, move.matched, move.points, judged, goesOn};
}

QList<SeenMove> Table::othersLastTurn(int seat) const {
    const std::vector<Move>& moves = m_game.moves();
    const auto isOwn = [seat](const Move& move) { return move.player == seat; };
    const auto last = std::find_if_not(moves.rbegin(), moves.rend(), isOwn);
    const bool isInMidMove = m_game.phase() == Phase::Playing && !m_game.board().openCards().empty();
    const bool isStale = last != moves.rbegin() || (isInMidMove && m_game.currentPlayer() == seat);
    QList<SeenMove> seen;
    for (auto move = last; move != moves.rend() && !isOwn(*move); ++move) {
        seen.prepend(seenMove(*move));
        for (SeenCard& card : seen.first().cards) {
            if ((isStale || move != last) && !m_game.isFaceUp(card.position))
                card.side = {};
        }
    }
    return seen;
}

} // namespace memorygame
