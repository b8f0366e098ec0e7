#include "memorygame/import/split_list.h"

#include "memorygame/decks/deck.h"
#include "memorygame/import/column_guess.h"
#include "memorygame/platform/text.h"

#include <QMap>
#include <QRegularExpression>

#include <algorithm>

namespace memorygame {
namespace {

qsizetype splitCount(const QList<Row>& rows) {
    return std::ranges::count_if(rows, &Row::isWide);
}

/// All but a title, or one row in ten.
bool isNearlyAll(qsizetype count, const QList<Row>& rows) {
    return count >= 2 && rows.size() - count <= (count > 2 ? 1 + rows.size() / 10 : 0);
}

qsizetype usualWidthOf(const QList<Row>& rows) {
    QMap<qsizetype, qsizetype> counts;
    for (const Row& row : rows)
        ++counts[-row.fields.size()]; // so that the widest wins a tie
    return counts.isEmpty() ? 0 : -std::max_element(counts.begin(), counts.end()).key();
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
    const qsizetype above = std::ranges::find_if(rows, &Row::isWide) - rows.begin();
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
    const qsizetype usual = usualWidthOf(rows);
    const auto isShort = [usual](const Row& row) { return usual > 2 && row.fields.size() < usual; };
    const QList<Row> loose =
        std::ranges::any_of(rows, isShort) ? splitRows(text, {Separator::Comma}, maxRows) : QList<Row>();
    for (qsizetype index = 0; index < std::min(rows.size(), loose.size()); ++index) {
        if (isShort(rows[index]) && loose[index].line == rows[index].line &&
            loose[index].fields.size() == usual)
            rows[index] = loose[index];
    }
    return rows;
}

/// The first word that brings in another script, or 0.
qsizetype changeOfScript(const Row& row) {
    quint64 before = 0;
    for (qsizetype word = 0; word < row.fields.size(); before |= scriptsOf(row.fields[word++])) {
        if (before != 0 && (scriptsOf(row.fields[word]) & ~before) != 0)
            return word;
    }
    return 0;
}

/// Each word is a column only if all rows have as many. Otherwise the first space splits a row, or a change
/// of script if nearly all have one.
QList<Row> splitAtSpaces(const QString& text, qsizetype maxRows, bool needsChange) {
    QList<Row> rows = splitRows(text, {Separator::Space}, maxRows);
    for (Row& row : rows)
        row.fields.removeAll(QString());
    const bool changes = isNearlyAll(std::ranges::count_if(rows, changeOfScript), rows);
    const auto isUsual = [usual = usualWidthOf(rows)](const Row& row) { return row.fields.size() == usual; };
    if (!changes && (needsChange || std::ranges::all_of(rows, isUsual)))
        return needsChange ? QList<Row>() : rows;
    for (Row& row : rows) {
        const qsizetype at = changes ? changeOfScript(row) : 1;
        row.fields = {row.fields.mid(0, at).join(' '), row.fields.mid(at).join(' ')};
    }
    return rows;
}

/// The longest run of punctuation that stands once in nearly every line, after a word or a sum.
QString commonPunctuation(const QList<Row>& lines) {
    static const QRegularExpression run(R"([^\pL\pN\pM\s"'’.()\[\]{}]+)");
    QMap<QString, qsizetype> counts;
    for (const Row& row : lines) {
        const QString line = row.fields.first().left(Deck::maxTextLength * qsizetype{3});
        for (const QRegularExpressionMatch& match : run.globalMatch(line)) {
            if (line.count(match.captured()) == 1 && match.capturedEnd() < line.size() &&
                (scriptsOf(line.left(match.capturedStart())) != 0 || match.captured() == u"="))
                ++counts[match.captured()];
        }
    }
    QStringList runs = counts.keys();
    runs.removeIf([&](const QString& one) { return !isNearlyAll(counts[one], lines); });
    return runs.isEmpty() ? QString() : std::ranges::max(runs, {}, &QString::size);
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
    if (separator.kind == Separator::Space)
        return splitAtSpaces(text, maxRows, false);
    if (separator.kind == Separator::Line)
        return alternateLines(text, maxRows);
    QList<Row> rows = splitRows(text, separator, maxRows);
    // The bar or the bullet that starts a line of Markdown is not the end of a first column.
    const bool mayLead = separator.kind == Separator::Pipe || separator.kind == Separator::Dash;
    const auto leads = [](const Row& row) { return row.fields.first().isEmpty(); };
    const auto fits = [&](const Row& row) { return leads(row) || !row.isWide() || isSectionTitle(row); };
    if (mayLead && std::ranges::all_of(rows, fits)) {
        for (Row& row : rows)
            row.fields = row.fields.mid(leads(row) ? 1 : 0);
    }
    return rows;
}

QString choiceNote(const Separator& chosen, const Separator& other) {
    return Text::tr("Two separators fit the rows. Chosen: %1. The other: %2.")
        .arg(titleOf(chosen), titleOf(other));
}

/// `best` is the usual separator that splits the most rows, though not nearly all.
SplitList detectByShape(const QString& text, const SplitList& best, qsizetype maxRows) {
    const QList<Row> lines = singleColumn(text, maxRows);
    const Separator run{Separator::Text, commonPunctuation(lines)};
    const QString guessed = Text::tr("The separator is a guess: %1.");
    if (!run.text.isEmpty())
        return {run, split(text, run, maxRows), run.text.size() > 1 ? QString() : guessed.arg(titleOf(run))};
    if (const QList<Row> words = splitAtSpaces(text, maxRows, true); !words.isEmpty())
        return {{Separator::Space}, words, guessed.arg(titleOf({Separator::Space}))};
    if (hasColumns(best.rows))
        return best;
    return {.rows = lines,
            .note =
                Text::tr("No separator splits most of the rows, so each row is a pair of identical cards.")};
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
            const bool close = lead == 1 && splitCount(best.rows) >= 2 && !best.rows.first().isWide();
            best = {.separator = separator,
                    .rows = std::move(rows),
                    .note = close ? choiceNote(separator, best.separator) : QString()};
        } else if (lead == 0 && best.note.isEmpty() && !readAlike(rows, best.rows)) {
            best.note = choiceNote(best.separator, separator);
        }
    }
    return isNearlyAll(splitCount(best.rows), best.rows) ? best : detectByShape(text, best, maxRows);
}

} // namespace

bool isSectionTitle(const Row& row) {
    static const QRegularExpression hashes(R"(\A#{1,6} +\S)");
    return row.fields.first().contains(hashes) && (!row.isWide() || row.fields.first().startsWith("##"));
}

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
