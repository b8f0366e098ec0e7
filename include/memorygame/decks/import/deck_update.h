#pragma once

#include "memorygame/decks/deck.h"

// How a deck's entries meet what has just been read from its source.

namespace memorygame {

/// How many of the deck's pictures are not among those read, and have not been kept before.
[[nodiscard]] int countMissingPictures(const QList<Entry>& stored, const QList<Entry>& read);

enum class MissingPictures { Keep, Remove };

/// The entries after an update. One that was in the deck keeps its id, even if it has moved or one of its
/// sides has been corrected.
[[nodiscard]] QList<Entry> updatedEntries(const QList<Entry>& stored, QList<Entry> read,
                                          MissingPictures missing);

} // namespace memorygame
