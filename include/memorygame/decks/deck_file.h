#pragma once

#include "memorygame/decks/deck.h"

#include <optional>

namespace memorygame {

[[nodiscard]] QByteArray deckToJson(const Deck& deck);

/// Empty if the data is damaged or from a newer version.
[[nodiscard]] std::optional<Deck> deckFromJson(const QByteArray& json, const QString& id);

} // namespace memorygame
