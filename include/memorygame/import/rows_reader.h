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
    /// A reader can stop at this many.
    static constexpr qsizetype tooManyRows = Deck::maxRows + topRows + 1;

    QList<Row> rows;
    /// Where the format keeps them apart from the rows.
    QStringList headings;
    /// Columns that are not fields, from 0.
    QList<qsizetype> ignoredColumns;
    bool isAnki = false;
    bool isHtml = false;
    bool isMarkdown = false;
    /// Where there are pictures and sounds: gives a side those that are named, as far as they can be had.
    std::function<void(Side&, const FieldMedia&)> attach;
};

/// Works out which rows and columns are cards, as far as `choice` leaves that open, and says what it assumed.
[[nodiscard]] Reading readRows(SourceRows source, const ReadOptions& choice);

[[nodiscard]] QString tooManyRowsProblem();

} // namespace memorygame
