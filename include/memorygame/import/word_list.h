#pragma once

#include "memorygame/import/importer.h"

namespace memorygame {

inline constexpr qint64 maxListBytes = qint64{10} * 1024 * 1024;

/// Reads a word list in any of the forms that docs/reference/importing.md describes. `job` has its options,
/// and its path if it has one. A chosen separator overrides the one that the list declares.
[[nodiscard]] Reading readWordList(const QByteArray& bytes, const ImportJob& job = {});

} // namespace memorygame
