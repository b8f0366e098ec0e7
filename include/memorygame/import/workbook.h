#pragma once

#include "memorygame/import/rows_reader.h"

class QXmlStreamReader;

namespace memorygame {

class Package;

// What the readers of spreadsheets share.

struct SheetCells {
    /// Holds at most SourceRows::tooManyRows.
    QList<Row> rows;
    /// Columns count from 0.
    QSet<qsizetype> hiddenColumns;
    /// How many hidden rows are not empty. They are in `rows` only with ReadOptions::readsHidden.
    qsizetype hiddenRows = 0;

    /// Hides the columns from `first` up to but not including `end`.
    void hideColumns(qsizetype first, qsizetype end);
    /// Empty rows are left out.
    void add(const Row& row, bool isHidden, const Package& package);
};

struct Sheet {
    QString name;
    bool isHidden = false;
    std::function<SheetCells()> cells;
};

/// Reads the chosen sheet, or else the first visible sheet with pairs, or else the longest. Hidden data is
/// often private, and is read only if it is chosen.
[[nodiscard]] Reading readWorkbook(const QList<Sheet>& sheets, const Package& package);

/// Stores a cell's text, cleaned like a word list's field. Columns beyond the limit are left out.
void setCell(Row& row, qsizetype column, const QString& text);

/// Moves to the next element with one of these names within the element that the reader is in, at any depth.
/// `depth` starts at 0 and is kept between calls, and the caller reads each element that is found to its end.
[[nodiscard]] bool findElement(QXmlStreamReader& xml, std::initializer_list<QStringView> names, int& depth);

/// Finds the attribute by its name without a namespace prefix.
[[nodiscard]] QString attribute(const QXmlStreamReader& xml, QStringView name);

} // namespace memorygame
