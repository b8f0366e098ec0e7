#pragma once

#include "memorygame/import/separated_rows.h"

namespace memorygame {

/// Picks the two `candidates` that are likeliest to be the sides; there must be at least one. It avoids
/// columns that count up, repeat a few values, are mostly empty, or have a heading such as "level".
[[nodiscard]] Columns guessColumns(const QList<Row>& rows, const QStringList& headings,
                                   const QList<qsizetype>& candidates);

/// Drops bullets or running numbers if every row of the column has one, and returns whether it did.
bool dropListMarks(QList<Row>& rows, qsizetype column);

} // namespace memorygame
