#include "memorygame/import/split_list.h"

#include "memorygame/platform/text.h"

#include <QMap>

#include <algorithm>

namespace memorygame {
namespace {

bool isSplit(const Row& row) {
    return row.filledFields() >= 2;
}

qsizetype splitCount(const QList<Row>& rows) {
    return std::ranges::count_if(rows, isSplit);
}

/// Splitting inside quoted fields leaves their quotation marks loose, which counts against a separator.
qsizetype merit(const QList<Row>& rows) {
    return splitCount(rows) - 2 * std::ranges::count_if(rows, &Row::hasLooseQuote);
}

bool readAlike(const QList<Row>& left, const QList<Row>& right) {
    return std::ranges::equal(left, right, {}, &Row::fields, &Row::fields);
}

/// A comma in one phrase of a spelling list does not give the list columns.
bool hasColumns(const QList<Row>& rows) {
    constexpr qsizetype longestTitle = 3;
    const qsizetype splitRows = splitCount(rows);
    const qsizetype above = std::ranges::find_if(rows, isSplit) - rows.begin();
    const qsizetype title = splitRows >= 2 && above <= longestTitle ? above : 0;
    const auto marked = std::ranges::count_if(rows, [](const Row& row) { return row.fields.size() > 1; });
    return splitRows > 0 && marked * 2 >= rows.size() - title;
}

/// Reads one column, without the empty cells that a spreadsheet may have saved around it.
QList<Row> singleColumn(const QString& text, qsizetype maxRows) {
    QList<Row> best = splitRows(text, {Separator::None}, maxRows);
    for (const Separator::Kind kind : {Separator::Tab, Separator::Semicolon, Separator::Comma}) {
        const QList<Row> rows = splitRows(text, {kind}, maxRows);
        const auto padded = [](const Row& row) { return row.fields.size() > 1 && row.filledFields() == 1; };
        const bool onlyDropsEmptyRows = rows.size() < best.size() && splitCount(rows) == 0;
        if (onlyDropsEmptyRows || (!rows.isEmpty() && std::ranges::all_of(rows, padded)))
            best = rows;
    }
    for (Row& row : best)
        row.fields.removeAll(QString());
    return best;
}

/// A space after one row's comma does not make that row shorter than the others.
QList<Row> splitAtTightCommas(const QString& text, qsizetype maxRows) {
    QList<Row> rows = splitRows(text, {Separator::TightComma}, maxRows);
    QMap<qsizetype, qsizetype> widths;
    for (const Row& row : std::as_const(rows))
        ++widths[row.fields.size()];
    if (widths.size() < 2)
        return rows;
    const auto reversed =
        std::max_element(std::reverse_iterator(widths.end()), std::reverse_iterator(widths.begin()));
    const qsizetype usual = std::prev(reversed.base()).key();
    const QList<Row> loose = splitRows(text, {Separator::Comma}, maxRows);
    for (qsizetype index = 0; usual > 2 && index < std::min(rows.size(), loose.size()); ++index) {
        if (rows[index].fields.size() < usual && loose[index].line == rows[index].line &&
            loose[index].fields.size() == usual)
            rows[index] = loose[index];
    }
    return rows;
}

QList<Row> alternateLines(const QString& text, qsizetype maxRows) {
    const QList<Row> lines = splitRows(text, {Separator::None}, maxRows * 2);
    QList<Row> rows;
    for (qsizetype index = 0; index < lines.size(); index += 2)
        rows.append(
            {.line = lines[index].line, .fields = lines[index].fields + lines.value(index + 1).fields});
    return rows;
}

QList<Row> split(const QString& text, const Separator& separator, qsizetype maxRows) {
    if (separator.kind == Separator::TightComma)
        return splitAtTightCommas(text, maxRows);
    if (separator.kind == Separator::Line)
        return alternateLines(text, maxRows);
    QList<Row> rows = splitRows(text, separator, maxRows);
    // The bar or the bullet that starts a line of Markdown is not the end of a first column.
    const bool mayLead = separator.kind == Separator::Pipe || separator.kind == Separator::Dash;
    const auto leads = [](const Row& row) { return row.fields.first().isEmpty(); };
    if (mayLead && std::ranges::all_of(rows, [&](const Row& row) { return leads(row) || !isSplit(row); })) {
        for (Row& row : rows)
            row.fields = row.fields.mid(leads(row) ? 1 : 0);
    }
    for (Row& row : rows) {
        if (separator.kind == Separator::Space)
            row.fields.removeAll(QString());
    }
    return rows;
}

QString choiceNote(const Separator& chosen, const Separator& other) {
    return Text::tr("Two separators fit the rows. Chosen: %1. The other: %2.")
        .arg(titleOf(chosen), titleOf(other));
}

SplitList detect(const QString& text, qsizetype maxRows) {
    using enum Separator::Kind;
    SplitList best;
    for (const Separator::Kind kind :
         {Tab, Semicolon, TightComma, Equals, Dash, Comma, Pipe, ColonAndSpace}) {
        const Separator separator{kind};
        QList<Row> rows = split(text, separator, maxRows);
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
    if (hasColumns(best.rows))
        return best;
    return {.rows = singleColumn(text, maxRows),
            .note =
                Text::tr("No separator splits most of the rows, so each row is a pair of identical cards.")};
}

} // namespace

SplitList splitList(const QString& text, const std::optional<Separator>& separator, qsizetype maxRows) {
    if (!separator)
        return detect(text, maxRows);
    SplitList list{.separator = *separator, .rows = split(text, *separator, maxRows)};
    const auto hasSeveral = [](const Row& row) { return row.fields.size() > 1; };
    if (separator->kind != Separator::None && std::ranges::none_of(list.rows, hasSeveral))
        list.note = Text::tr("The separator that was given splits no row: %1.").arg(titleOf(*separator));
    return list;
}

} // namespace memorygame
