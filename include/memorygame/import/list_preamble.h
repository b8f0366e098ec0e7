#pragma once

#include "memorygame/decks/read_options.h"
#include "memorygame/import/row.h"

namespace memorygame {

/// What the lines above a word list say about it: Anki's `#key:value` lines and Excel's `sep=;`.
struct Preamble {
    std::optional<Separator> separator;
    bool isAnki = false;
    bool isHtml = false;
    /// Columns that are not fields, from 0.
    QList<qsizetype> ignoredColumns;
    /// The column that names Anki's deck, or ReadOptions::noColumn.
    qsizetype deckColumn = ReadOptions::noColumn;
    /// The lines that are comments. The last may head a first part.
    QList<int> comments;
    QStringList notes;
};

/// Reads those lines from text with LF line ends, and empties them, along with other `#` lines at the top
/// and code fences. The remaining lines keep their numbers.
[[nodiscard]] Preamble takePreamble(QString& text);

} // namespace memorygame
