#pragma once

#include "memorygame/decks/deck.h"

#include <optional>

namespace memorygame {

/// The built-in decks that the player chooses from. The modes' own cards are not among them.
[[nodiscard]] QList<Deck> listedBuiltInDecks();

/// Any built-in deck, a mode's own included.
[[nodiscard]] std::optional<Deck> builtInDeck(const QString& id);

} // namespace memorygame
