#pragma once

#include "memorygame/import/reading.h"

namespace memorygame {

inline constexpr qint64 maxListBytes = qint64{10} * 1024 * 1024;

/// Reads a word list in any of the forms that docs/reference/importing.md describes. A chosen separator
/// overrides the one that the list declares.
[[nodiscard]] Reading readWordList(const QByteArray& bytes, const ReadOptions& options = {},
                                   bool isMarkdown = false);

/// Converts line ends to LF and no-break spaces to spaces, and removes zero-width spaces.
[[nodiscard]] QString withPlainSpaces(QString text);

} // namespace memorygame
