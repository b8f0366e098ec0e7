#pragma once

#include "memorygame/import/rows_reader.h"

class QXmlStreamReader;

namespace memorygame {

class Package;

// What the readers of spreadsheets share.

struct SheetCells {
    /// Up to SourceRows::tooManyRows.
    QList<Row> rows;
    /// From 0.
    QSet<qsizetype> hiddenColumns;
    /// How many hidden rows have something in them. They are among `rows` only if that was chosen.
    qsizetype hiddenRows = 0;

    /// From `first` up to but not including `end`.
    void hideColumns(qsizetype first, qsizetype end);
    /// Empty rows are left out.
    void add(const Row& row, bool isHidden, const Package& package);
};

struct Sheet {
    QString name;
    bool isHidden = false;
    std::function<SheetCells()> cells;
};

/// Reads the sheet that was chosen, or else the first on show that has pairs, or else the longest. What the
/// workbook hides is often private, and is read only if it is chosen.
[[nodiscard]] Reading readWorkbook(const QList<Sheet>& sheets, const Package& package);

/// Puts text into a row as a list would have it. Columns beyond the limit are left out.
void setCell(Row& row, qsizetype column, const QString& text);

/// Moves to the next element with one of these names within the element that the reader is in, at any depth.
/// `depth` starts at 0 and is kept between calls, and the caller reads each element that is found to its end.
[[nodiscard]] bool findElement(QXmlStreamReader& xml, std::initializer_list<QStringView> names, int& depth);

/// By its name without a prefix.
[[nodiscard]] QString attribute(const QXmlStreamReader& xml, QStringView name);

} // namespace memorygame
