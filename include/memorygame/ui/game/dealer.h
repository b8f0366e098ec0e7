#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/game_record.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// A record with its rules set and no cards yet. Without a `deal`, it gets a random one.
[[nodiscard]] GameRecord blankRecord(const GameSetup& setup, std::optional<DealNumber> deal);

/// Draws from `deck` and lays the cards out, on a smaller board or in pairs where the deck demands it, and
/// adds a note for each such change. Returns false, and changes nothing, if the deck has too few cards.
[[nodiscard]] bool dealInto(GameRecord& record, const Deck& deck, QStringList& notes);

/// By position.
[[nodiscard]] QList<Face> facesOf(const GameRecord& record);

[[nodiscard]] QString newGameId();

} // namespace memorygame
