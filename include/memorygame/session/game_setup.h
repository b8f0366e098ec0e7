#pragma once

#include "memorygame/session/game_kind.h"

namespace memorygame {

struct GameRecord;

// These functions interpret a set-up, whose meaning depends on its kind of game.

[[nodiscard]] BoardSpec boardOf(const GameSetup& setup);
void resize(GameSetup& setup, int groups);

/// The set-up's deck, or else its kind's default deck for that board size.
[[nodiscard]] DeckId deckOf(const GameSetup& setup);

/// The deck as the set-up plays it: its parts and words, with names or heard fronts if it asks for those.
[[nodiscard]] Deck asSetUp(const Deck& deck, const GameSetup& setup);

/// Adapts `usual` to this kind, dropping whatever the kind does not let the player choose.
[[nodiscard]] GameSetup setupFor(const GameKind& kind, GameSetup usual);

/// The set-up with the game that a shared file opens into, if it names one that the file may.
[[nodiscard]] GameSetup openedAs(const Opening& opening, GameSetup setup);

/// If several players ask for a solo kind, gives them the default kind with the same deck and size.
[[nodiscard]] GameSetup playable(GameSetup setup);

/// A set-up that deals games like `record`. It is `usual` for a kind that is not remembered.
[[nodiscard]] GameSetup setupOf(const GameRecord& record, const GameSetup& usual);

} // namespace memorygame
