#pragma once

#include "memorygame/decks/deck.h"

// When two entries are one pair. A practice record follows a pair exactly as far as this says.

namespace memorygame {

/// What a side is known by: its text, whatever its capitals, spaces and accents, or else its picture or its
/// sound. So a word stays itself when it gets a picture, and a photo when it gets a name.
[[nodiscard]] QString keyOf(const Side& side);

/// The keys of both sides, and the same if they are swapped.
[[nodiscard]] QString keyOf(const Entry& entry);

/// The same for the same pair in any deck or file.
[[nodiscard]] EntryId idFromContents(const Entry& entry);

/// Whether they have the same sides, in either order, but for a slip of the pen in one of them.
[[nodiscard]] bool isSamePair(const Entry& one, const Entry& other);

/// The keys of sides that several entries have. Such a side says nothing of its partner: beside "der", "Mund"
/// is no slip for "Hund".
[[nodiscard]] QSet<QString> repeatedSidesIn(const QList<Entry>& entries);

/// For two states of one entry: here a picture or a sound may also have been replaced under its name.
[[nodiscard]] bool isStillSamePair(const Entry& before, const Entry& after,
                                   const QSet<QString>& repeatedSides = {});

/// Whether the front of each is more like the back of the other than like its front.
[[nodiscard]] bool isSwapped(const Entry& one, const Entry& other);

} // namespace memorygame
