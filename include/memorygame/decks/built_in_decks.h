#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// The built-in decks that the player chooses from. The modes' own cards are not among them.
[[nodiscard]] QList<DeckSummary> listedBuiltInDecks();

/// Any built-in deck, a mode's own included. Its cards are named in English, so that neither a deal nor a
/// stored game depends on the player's language. Only the words of a deck in a language are in that.
[[nodiscard]] std::optional<Deck> builtInDeck(const DeckId& id);

/// Empty for any other deck.
[[nodiscard]] QString builtInTitle(const DeckId& id);

/// A card of this deck as the player is to see and hear it. Only built-in cards change.
[[nodiscard]] Side translated(Side side, const DeckId& deck);
/// The same for every card, to copy, share or print them.
[[nodiscard]] Deck translated(Deck deck);

} // namespace memorygame
