#pragma once

#include "memorygame/decks/deck_library.h"

namespace memorygame {

inline constexpr QLatin1String sharedDeckSuffix(".memorydeck");

/// Writes a deck of the library, or a built-in one, with its media into one file. That holds only what
/// its cards show and play. Returns a sentence that says why it failed, or nothing.
[[nodiscard]] QString writeSharedDeck(const Deck& deck, const DeckLibrary& library, const QString& path,
                                      const Progress& progress = unwatched);

} // namespace memorygame
