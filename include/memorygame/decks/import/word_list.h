#pragma once

#include "memorygame/decks/import/reading.h"

namespace memorygame {

inline constexpr qint64 maxListBytes = qint64{10} * 1024 * 1024;

/// Reads a word list in any of the forms that docs/decks.md describes. `separator` overrides both what
/// the list declares and what would be detected.
[[nodiscard]] Reading readWordList(const QByteArray& bytes, std::optional<Separator> separator = {});

} // namespace memorygame
