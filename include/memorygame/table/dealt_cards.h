#pragma once

#include "memorygame/decks/side.h"
#include "memorygame/engine/deal.h"
#include "memorygame/storage/game_record.h"

namespace memorygame {

/// The cards of the record's board and deal, by position.
[[nodiscard]] std::vector<DealtCard> cardsOf(const GameRecord& record);

/// The sides by position, untranslated: built-in cards are in English.
[[nodiscard]] QList<Side> sidesOf(const GameRecord& record);

/// By position: whether the card is the back of a pair with unlike sides.
[[nodiscard]] QList<bool> backsOf(const GameRecord& record);

} // namespace memorygame
