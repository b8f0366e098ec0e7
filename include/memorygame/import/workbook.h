#pragma once

#include "memorygame/import/rows_reader.h"

namespace memorygame {

class Package;

// What the readers of spreadsheets and of documents' tables share.

/// A picture that lies over a sheet. Lengths are in points.
struct FloatingPicture {
    CellMedia media;
    /// The cell that it is anchored to, and how far below that cell's top it begins.
    int line = 1;
    qsizetype column = 0;
    double top = 0;
    double height = 0;
};

struct SheetCells {
    /// A row's height in points, where the file gives none.
    static constexpr double usualHeight = 15;

    /// Holds at most SourceRows::tooManyRows.
    QList<Row> rows;
    /// Columns count from 0.
    QSet<qsizetype> hiddenColumns;
    /// The hidden rows that are not empty. They are in `rows` only with ReadOptions::readsHidden.
    QSet<int> hiddenLines;
    QList<FloatingPicture> pictures;
    /// Each height holds from its line down to the next one here.
    QMap<int, double> heights;
    /// An .ods gives a crop in lengths of the original, whose resolution the game does not keep.
    bool losesCrops = false;

    /// Hides the columns from `first` up to but not including `end`.
    void hideColumns(qsizetype first, qsizetype end);
    /// Empty rows are left out.
    void add(const Row& row, bool isHidden, const Package& package);
    /// Makes the row on this line stand out, if there is one.
    void emphasise(int line);
    /// Empties the cells that a merged cell hides, and returns how many rows that took. `cells` has columns
    /// across and lines down.
    qsizetype cover(const QRect& cells);
    /// Puts each picture into a free cell of the row that it lies over.
    void placePictures();
};

struct Sheet {
    QString name;
    bool isHidden = false;
    std::function<SheetCells()> cells;
};

/// Reads the chosen sheets, or else the first visible sheet with pairs, or else the longest. Hidden data is
/// often private, and is read only if it is chosen. `usualSheet` stands in for a choice.
[[nodiscard]] Reading readWorkbook(const QList<Sheet>& sheets, Package& package,
                                   const QString& usualSheet = {});

} // namespace memorygame
