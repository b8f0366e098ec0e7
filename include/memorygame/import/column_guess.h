#pragma once

#include "memorygame/import/separated_rows.h"

namespace memorygame {

/// The two columns, of the `candidates`, that are likeliest to be the sides. It passes over those that count
/// up, repeat a few values, are mostly empty, or have a heading such as "level". There is at least one
/// candidate.
[[nodiscard]] Columns guessColumns(const QList<Row>& rows, const QStringList& headings,
                                   const QList<qsizetype>& candidates);

/// Drops the bullet or the running number from a column in which every row has one, and returns whether it
/// did.
bool dropListMarks(QList<Row>& rows, qsizetype column);

} // namespace memorygame
