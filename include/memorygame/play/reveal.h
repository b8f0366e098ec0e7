#pragma once

#include "memorygame/play/table_state.h"
#include "memorygame/storage/game_record.h"

// The one place that decides what of a game the players may know.

namespace memorygame {

class PictureCache;

[[nodiscard]] GameTerms termsOf(const GameRecord& record, const QList<Side>& sides, bool resumed);

/// The sides as they come across when they are turned: see CardView::side. The others here take these.
[[nodiscard]] QList<Side> perceived(QList<Side> sides, const Game& game,
                                    const std::function<bool(const MediaKey&)>& isAudible);

[[nodiscard]] SeenMove seenMove(const Move& move, const QList<Side>& sides, bool judged);

/// The last moves in a row that were not this player's. Once the player has turned a card since, a card that
/// is face down again has an empty side: remembering it is the game.
[[nodiscard]] QList<SeenMove> othersLastTurn(const Game& game, const QList<Side>& sides, int player);

/// What stands between the players and the cards.
struct Veil {
    bool paused = false;
    bool blanksMatches = false;
    /// Whether the result of the comparison under way has been made known.
    bool judged = false;
};

/// Leaves out what only the table knows: its pauses, and what it is waiting for.
[[nodiscard]] TableState reveal(const Game& game, const QList<Side>& sides, const QList<bool>& backs,
                                PictureCache& pictures, Veil veil);

} // namespace memorygame
