#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

/// A deck, or else the reason why there is none.
struct LoadedDeck {
    std::optional<Deck> deck;
    /// A sentence for the player.
    QString problem;
};

/// Writes the newest format.
[[nodiscard]] QByteArray deckToJson(const Deck& deck);

/// Reads every format up to the newest. The deck passes validate(), and its entries have ids.
[[nodiscard]] LoadedDeck deckFromJson(const QByteArray& json, const DeckId& id);

/// Works like deckFromJson(), but the deck need not pass validate().
[[nodiscard]] LoadedDeck unfinishedDeckFromJson(const QByteArray& json, const DeckId& id);

/// Gives an id to each entry that has none, or has an earlier entry's. The same entries get the same ids
/// for the same `seed`.
void assignEntryIds(QList<Entry>& entries, quint32 seed);

} // namespace memorygame
