#pragma once

#include "memorygame/decks/read_options.h"
#include "memorygame/import/row.h"

namespace memorygame {

/// What one column holds, in a sample of the rows.
struct Column {
    qsizetype index = 0;
    QString heading;
    /// The texts that are not empty, from the top down.
    QStringList texts;
    qsizetype distinct = 0;
    qsizetype filled = 0;
    qsizetype rows = 0;

    [[nodiscard]] static Column of(const QList<const Row*>& rows, qsizetype index,
                                   const QString& heading = {});
};

/// A bit for each script that the text's letters are in. Japanese counts as one, and so does an address.
[[nodiscard]] quint64 scriptsOf(const QString& text);

/// Whether the texts differ, and in their numbers alone: "Unit 1", "Unit 2".
[[nodiscard]] bool isSeries(const QStringList& texts);

/// Picks the two columns that are likeliest to be the sides; there must be at least one.
[[nodiscard]] Columns guessSides(QList<Column> columns);

/// Picks the column that a side is about, among several that it shows in this order.
[[nodiscard]] qsizetype guessMainColumn(const QList<Column>& columns, bool isFront);

/// Picks a column that groups the rows, or else ReadOptions::noColumn.
[[nodiscard]] qsizetype guessPartColumn(const QList<Column>& columns, Columns sides);

/// Drops bullets or running numbers if each of these cells has one, and returns whether it did.
bool dropListMarks(QStringList& cells);

} // namespace memorygame
