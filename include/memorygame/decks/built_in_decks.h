#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// The built-in decks that the player chooses from. The modes' own cards are not among them.
[[nodiscard]] QList<DeckSummary> listedBuiltInDecks();

/// Loads any built-in deck, listed or not. Cards are named in English, so that deals and stored games do not
/// depend on the player's language. Only a deck with a DeckId::language() has words in another language.
[[nodiscard]] std::optional<Deck> builtInDeck(const DeckId& id);

/// The translated title. Empty unless the deck is built in.
[[nodiscard]] QString builtInTitle(const DeckId& id);

/// Translates a built-in card into the player's language. Other cards come back unchanged.
[[nodiscard]] Side translated(Side side, const DeckId& deck);
/// Translates every card of a built-in deck, for copying, sharing or printing.
[[nodiscard]] Deck translated(Deck deck);

/// The emoji whose name in any of our languages fits the words, the best first, and named in the player's
/// language. No words give them all.
[[nodiscard]] QList<Side> findBuiltInPictures(const QString& words);

} // namespace memorygame
