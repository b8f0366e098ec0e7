#pragma once

#include "memorygame/decks/deck.h"

// These functions decide when two entries are the same pair, and so share a practice record.

namespace memorygame {

/// Identifies a side by its text, ignoring case, spacing and accents, or else by its picture or sound. So a
/// word keeps its key when it gets a picture, and so does a photo when it gets a name.
[[nodiscard]] QString keyOf(const Side& side);

/// Joins the keys of both sides. Swapping the sides does not change the result.
[[nodiscard]] QString keyOf(const Entry& entry);

/// Gives a pair the same id in any deck or file.
[[nodiscard]] EntryId idFromContents(const Entry& entry);

/// Whether the entries have the same sides, in either order, allowing a typing mistake in one side.
[[nodiscard]] bool isSamePair(const Entry& one, const Entry& other);

/// The keys of sides that several entries share. Such a side does not identify its entry: beside "der",
/// "Mund" is not a typing mistake for "Hund".
[[nodiscard]] QSet<QString> repeatedSidesIn(const QList<Entry>& entries);

/// Like isSamePair() for two versions of one entry, whose media may be replaced if their names stay.
[[nodiscard]] bool isStillSamePair(const Entry& before, const Entry& after,
                                   const QSet<QString>& repeatedSides = {});

/// Whether the front of each is more like the back of the other than like its front.
[[nodiscard]] bool isSwapped(const Entry& one, const Entry& other);

} // namespace memorygame
