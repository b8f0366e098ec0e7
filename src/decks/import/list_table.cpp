#include "memorygame/decks/import/list_table.h"

#include <QCoreApplication>

#include <algorithm>

namespace memorygame {
namespace {

struct ListTableText {
    Q_DECLARE_TR_FUNCTIONS(ListTable)
};

bool isSplit(const Row& row) {
    return row.filledFields() >= 2;
}

qsizetype splitCount(const QList<Row>& rows) {
    return std::count_if(rows.begin(), rows.end(), isSplit);
}

/// Splitting inside quoted fields leaves their quotation marks loose, which counts against a separator.
qsizetype merit(const QList<Row>& rows) {
    return splitCount(rows) - 2 * std::count_if(rows.begin(), rows.end(), std::mem_fn(&Row::hasLooseQuote));
}

bool readAlike(const QList<Row>& left, const QList<Row>& right) {
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [](const Row& one, const Row& other) { return one.fields == other.fields; });
}

/// A comma in one phrase of a spelling list does not make the list a table.
bool isTable(const QList<Row>& rows) {
    constexpr qsizetype longestTitle = 3;
    const qsizetype split = splitCount(rows);
    const qsizetype above = std::find_if(rows.begin(), rows.end(), isSplit) - rows.begin();
    const qsizetype title = split >= 2 && above <= longestTitle ? above : 0;
    const auto marked =
        std::count_if(rows.begin(), rows.end(), [](const Row& row) { return row.fields.size() > 1; });
    return split > 0 && marked * 2 >= rows.size() - title;
}

/// One column, without the empty cells that a spreadsheet may have saved around it.
QList<Row> singleColumn(const QString& text, qsizetype maxRows) {
    QList<Row> best = splitRows(text, Separator::None, maxRows);
    for (const Separator separator : {Separator::Tab, Separator::Semicolon, Separator::Comma}) {
        const QList<Row> rows = splitRows(text, separator, maxRows);
        const auto padded = [](const Row& row) { return row.fields.size() > 1 && row.filledFields() == 1; };
        const bool onlyDropsEmptyRows = rows.size() < best.size() && splitCount(rows) == 0;
        if (onlyDropsEmptyRows || (!rows.isEmpty() && std::all_of(rows.begin(), rows.end(), padded)))
            best = rows;
    }
    for (Row& row : best)
        row.fields.removeAll(QString());
    return best;
}

QString choiceNote(Separator chosen, Separator other) {
    return ListTableText::tr("The rows could be split at the %1 or at the %2. The %1 was chosen.")
        .arg(separatorTitle(chosen), separatorTitle(other));
}

ListTable detect(const QString& text, qsizetype maxRows) {
    using enum Separator;
    ListTable best;
    for (const Separator separator : {Tab, Semicolon, TightComma, Equals, Dash, Comma, Pipe}) {
        QList<Row> rows = splitRows(text, separator, maxRows);
        if (splitCount(rows) == 0)
            continue;
        const qsizetype lead = best.rows.isEmpty() ? 1 : merit(rows) - merit(best.rows);
        if (lead > 0) {
            // One row more may be no more than a title with a comma in it.
            const bool close = lead == 1 && splitCount(best.rows) >= 2 && !isSplit(best.rows.first());
            best = {.separator = separator,
                    .rows = std::move(rows),
                    .note = close ? choiceNote(separator, best.separator) : QString()};
        } else if (lead == 0 && best.note.isEmpty() && !readAlike(rows, best.rows)) {
            best.note = choiceNote(best.separator, separator);
        }
    }
    if (isTable(best.rows))
        return best;
    return {.rows = singleColumn(text, maxRows),
            .note = ListTableText::tr(
                "No separator splits most of the rows, so each row is a pair of identical cards.")};
}

} // namespace

ListTable splitTable(const QString& text, std::optional<Separator> separator, qsizetype maxRows) {
    if (!separator)
        return detect(text, maxRows);
    ListTable table{.separator = *separator, .rows = splitRows(text, *separator, maxRows)};
    if (separator != Separator::None && splitCount(table.rows) == 0)
        table.note = ListTableText::tr("The separator was given as the %1, which splits no row.")
                         .arg(separatorTitle(*separator));
    return table;
}

} // namespace memorygame
