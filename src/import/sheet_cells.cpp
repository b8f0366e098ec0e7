#include "memorygame/import/package.h"
#include "memorygame/import/workbook.h"

#include <algorithm>

namespace memorygame {
namespace {

/// A picture whose middle is below its row is the next row's, if it begins in the lower half or covers far
/// more of the next.
int lineUnder(const FloatingPicture& picture, const QMap<int, double>& heights) {
    const auto heightOf = [&](int line) {
        const auto next = heights.upperBound(line);
        return next == heights.begin() ? SheetCells::usualHeight : *std::prev(next);
    };
    int line = picture.line;
    double top = picture.top;
    while (top > heightOf(line) && line - picture.line < SourceRows::tooManyRows)
        top -= heightOf(line++);
    const double own = heightOf(line) - top;
    return picture.height / 2 > own &&
                   (top > own || std::min(picture.height - own, heightOf(line + 1)) > own * 2)
               ? line + 1
               : line;
}

} // namespace

void SheetCells::hideColumns(qsizetype first, qsizetype end) {
    for (qsizetype column = std::max<qsizetype>(first, 0); column < std::min(end, ReadOptions::maxColumns);
         ++column)
        hiddenColumns.insert(column);
}

void SheetCells::add(const Row& row, bool isHidden, const Package& package) {
    if (row.fields.isEmpty())
        return;
    if (isHidden)
        hiddenLines.insert(row.line);
    const std::optional<ReadOptions>& options = package.job().source.readOptions;
    if (!isHidden || (options && options->readsHidden))
        rows.append(row);
}

void SheetCells::emphasise(int line) {
    if (const auto row = std::ranges::lower_bound(rows, line, {}, &Row::line);
        row != rows.end() && row->line == line)
        row->look = Row::Look::StandsOut;
}

qsizetype SheetCells::cover(const QRect& cells) {
    qsizetype count = 0;
    for (auto row = std::ranges::lower_bound(rows, cells.top(), {}, &Row::line);
         row != rows.end() && row->line <= cells.bottom(); ++row, ++count) {
        for (qsizetype column = std::max(0, cells.left() + (row->line == cells.top() ? 1 : 0));
             column <= cells.right() && column < row->fields.size(); ++column)
            row->fields[column].clear();
    }
    return count;
}

/// Pictures are placed by hand, so their left edges stray. They all get the column that most begin in.
void SheetCells::placePictures() {
    if (pictures.isEmpty())
        return;
    QMap<int, Row> byLine;
    for (const Row& row : std::as_const(rows))
        byLine.insert(row.line, row);
    QMap<int, QList<CellMedia>> over;
    QMap<qsizetype, int> starts;
    std::ranges::stable_sort(pictures, {}, &FloatingPicture::column);
    for (const FloatingPicture& picture : std::exchange(pictures, {})) {
        const int line = hiddenLines.contains(picture.line) ? picture.line : lineUnder(picture, heights);
        if (hiddenColumns.contains(picture.column) || (hiddenLines.contains(line) && !byLine.contains(line)))
            continue;
        starts[picture.column] += over.contains(line) ? 0 : 1;
        over[line].append(picture.media);
    }
    QList<qsizetype> free;
    const QList<int> lines = over.keys();
    const qsizetype first = starts.isEmpty() ? 0 : std::max_element(starts.begin(), starts.end()).key();
    for (qsizetype column = std::max<qsizetype>(first, 0); column < ReadOptions::maxColumns; ++column) {
        if (!hiddenColumns.contains(column) &&
            std::ranges::none_of(lines, [&](int line) { return byLine[line].has(column); }))
            free.append(column);
    }
    for (const int line : lines) {
        byLine[line].line = line;
        for (qsizetype index = 0; index < std::min(over[line].size(), free.size()); ++index)
            byLine[line].setMedia(free[index], over[line][index]);
    }
    rows = byLine.values();
}

} // namespace memorygame
