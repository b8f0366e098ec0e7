#pragma once

#include "memorygame/session/game_kind.h"

namespace memorygame {

struct GameRecord;

// What a set-up means, which depends on its kind of game.

[[nodiscard]] BoardSpec boardOf(const GameSetup& setup);
void resize(GameSetup& setup, int groups);

/// The set-up's deck, or else its kind's for a board of that size.
[[nodiscard]] DeckId deckOf(const GameSetup& setup);

/// `usual` for a game of this kind, without what the kind does not let the player choose.
[[nodiscard]] GameSetup setupFor(const GameKind& kind, GameSetup usual);

/// The same, unless it has several players for a kind that is played alone. They get an ordinary game of its
/// cards.
[[nodiscard]] GameSetup playable(GameSetup setup);

/// `usual`, changed so that it deals games like this one, if their board can be chosen.
[[nodiscard]] GameSetup setupOf(const GameRecord& record, const GameSetup& usual);

} // namespace memorygame
