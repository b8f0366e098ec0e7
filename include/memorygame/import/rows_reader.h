#pragma once

#include "memorygame/import/reading.h"
#include "memorygame/import/separated_rows.h"

#include <functional>

namespace memorygame {

struct FieldMedia;

/// Rows and columns from a list, a spreadsheet or one of Anki's note types.
struct SourceRows {
    /// Titles and a header are looked for this far down, and do not count towards the limit on rows.
    static constexpr qsizetype topRows = 10;
    /// A reader can stop at this many rows, because the source will be refused.
    static constexpr qsizetype tooManyRows = Deck::maxRows + topRows + 1;

    QList<Row> rows;
    /// Set if the format keeps its headings apart from the rows.
    QStringList headings;
    /// Columns that are not fields, from 0.
    QList<qsizetype> ignoredColumns;
    bool isAnki = false;
    bool isHtml = false;
    bool isMarkdown = false;
    /// Set if the source has media. It gives a side the picture and sound that a field names.
    std::function<void(Side&, const FieldMedia&)> attach;
};

/// Turns rows into entries. It guesses what `options` leaves open, and notes each guess.
[[nodiscard]] Reading readRows(SourceRows source, const ReadOptions& options);

[[nodiscard]] QString tooManyRowsProblem();

} // namespace memorygame
