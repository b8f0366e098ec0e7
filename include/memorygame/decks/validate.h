#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

struct DeckProblem {
    /// A sentence for the player.
    QString text;
    /// The entry to mend, or -1 if the problem is the whole deck's.
    qsizetype entry = -1;
};

/// The first thing that keeps a deck from being played. The library neither loads nor saves such a deck.
[[nodiscard]] std::optional<DeckProblem> validate(const Deck& deck);

} // namespace memorygame
