#include "memorygame/import/workbook.h"

#include "memorygame/import/package.h"
#include "memorygame/import/word_list.h"
#include "memorygame/platform/text.h"

#include <QXmlStreamReader>

#include <algorithm>

namespace memorygame {
namespace {

/// Clears the columns, and returns those that were not already empty.
QList<qsizetype> emptyColumns(QList<Row>& rows, const QSet<qsizetype>& columns) {
    QSet<qsizetype> filled;
    for (Row& row : rows) {
        for (const qsizetype column : columns) {
            if (column < row.fields.size() && !std::exchange(row.fields[column], {}).isEmpty())
                filled.insert(column);
        }
        while (!row.fields.isEmpty() && row.fields.last().isEmpty())
            row.fields.removeLast();
    }
    rows.removeIf([](const Row& row) { return row.fields.isEmpty(); });
    QList<qsizetype> sorted = filled.values();
    std::ranges::sort(sorted);
    return sorted;
}

Reading readSheet(SheetCells cells, const ReadOptions& options) {
    QSet<qsizetype> unread = options.readsHidden ? QSet<qsizetype>() : cells.hiddenColumns;
    if (options.columns)
        unread.subtract({options.columns->front, options.columns->back});
    const QList<qsizetype> leftOut = emptyColumns(cells.rows, unread);
    Reading reading = readRows({.rows = cells.rows, .ignoredColumns = unread.values()}, options);
    if (reading.preview) {
        reading.preview->hasHidden = !leftOut.isEmpty() || cells.hiddenRows > 0;
        reading.preview->usesHidden =
            unread != cells.hiddenColumns || (options.readsHidden && cells.hiddenRows > 0);
    }
    QStringList notes;
    for (const qsizetype column : leftOut)
        notes.append(Text::tr("Column %1 is hidden, and was left out.").arg(column + 1));
    if (cells.hiddenRows > 0 && !options.readsHidden)
        notes.append(
            Text::tr("%n hidden row(s) were left out.", nullptr, static_cast<int>(cells.hiddenRows)));
    reading.notes = notes + reading.notes;
    return reading;
}

QStringList notesOnSheets(const QList<Sheet>& sheets, const QString& read) {
    QStringList shown;
    QStringList notes;
    for (const Sheet& sheet : sheets) {
        if (sheet.isHidden)
            notes.append(Text::tr("The sheet “%1” is hidden, and was left out.").arg(sheet.name));
        else
            shown.append(sheet.name);
    }
    if (shown.size() > 1)
        notes.prepend(Text::tr("The sheet “%1” was read. The workbook has: %2.").arg(read, shown.join(", ")));
    return notes;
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
    hiddenRows += isHidden ? 1 : 0;
    const std::optional<ReadOptions>& options = package.job().source.readOptions;
    if (!isHidden || (options && options->readsHidden))
        rows.append(row);
}

Reading readWorkbook(const QList<Sheet>& sheets, const Package& package) {
    ReadOptions options = package.job().source.readOptions.value_or(ReadOptions());
    options.separator.reset();
    QStringList names;
    for (const Sheet& sheet : sheets)
        names.append(sheet.name);

    Reading reading;
    for (const Sheet& sheet : sheets) {
        const bool isWanted = options.sheet.isEmpty()
                                  ? !sheet.isHidden
                                  : sheet.name.compare(options.sheet, Qt::CaseInsensitive) == 0;
        if (!isWanted || !package.error().isEmpty())
            continue;
        Reading candidate = readSheet(sheet.cells(), options);
        // A cover sheet has a few lines in one column.
        const bool isTheOne = !candidate.preview || (candidate.entries.size() >= Deck::minEntries &&
                                                     Deck{.entries = candidate.entries}.isTwoSided());
        candidate.preview = candidate.preview.value_or(RowsPreview{.used = options});
        candidate.preview->used.sheet = sheet.name;
        candidate.preview->usesHidden |= sheet.isHidden;
        if (isTheOne || !reading.preview || candidate.entries.size() > reading.entries.size())
            reading = candidate;
        if (isTheOne)
            break;
    }
    if (!reading.preview) {
        reading.preview = RowsPreview();
        reading.error = options.sheet.isEmpty() ? Text::tr("The workbook has no sheet with cards.")
                                                : Text::tr("There is no sheet “%1”. The workbook has: %2.")
                                                      .arg(options.sheet, names.join(", "));
    }
    if (options.sheet.isEmpty())
        reading.notes = notesOnSheets(sheets, reading.preview->used.sheet) + reading.notes;
    reading.preview->sheets = names;
    return reading;
}

void setCell(Row& row, qsizetype column, const QString& text) {
    QString plain = withPlainSpaces(text).trimmed();
    plain.removeIf([](QChar letter) { return letter.unicode() < u' ' && !letter.isSpace(); });
    if (column < 0 || column >= ReadOptions::maxColumns || plain.isEmpty())
        return;
    row.fields.resize(std::max(row.fields.size(), column + 1));
    row.fields[column] = plain;
}

bool findElement(QXmlStreamReader& xml, std::initializer_list<QStringView> names, int& depth) {
    while (depth >= 0 && !xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && std::ranges::count(names, xml.name()) > 0)
            return true;
        depth += static_cast<int>(xml.isStartElement()) - static_cast<int>(xml.isEndElement());
    }
    return false;
}

QString attribute(const QXmlStreamReader& xml, QStringView name) {
    const QXmlStreamAttributes attributes = xml.attributes();
    const auto found = std::ranges::find(attributes, name, &QXmlStreamAttribute::name);
    return found == attributes.end() ? QString() : found->value().toString();
}

} // namespace memorygame
