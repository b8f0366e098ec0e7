#include "memorygame/import/workbook.h"

#include "memorygame/import/list_header.h"
#include "memorygame/import/package.h"
#include "memorygame/platform/text.h"

#include <algorithm>

namespace memorygame {
namespace {

/// Clears the columns, and returns those that were not already empty.
QList<qsizetype> emptyColumns(QList<Row>& rows, const QSet<qsizetype>& columns) {
    QSet<qsizetype> filled;
    for (Row& row : rows) {
        for (const qsizetype column : columns) {
            if (!row.has(column))
                continue;
            row.fields[column].clear();
            row.media.remove(column);
            filled.insert(column);
        }
        while (!row.fields.isEmpty() && !row.has(row.fields.size() - 1))
            row.fields.removeLast();
    }
    rows.removeIf([](const Row& row) { return row.fields.isEmpty(); });
    QList<qsizetype> sorted = filled.values();
    std::ranges::sort(sorted);
    return sorted;
}

/// The rows with two cells or more.
QList<const Row*> wideRows(const QList<Row>& rows) {
    QList<const Row*> wide;
    for (const Row& row : rows) {
        if (row.isWide())
            wide.append(&row);
    }
    return wide;
}

/// A sheet's rows without what it hides, and notes on that.
struct ShownRows {
    SourceRows source;
    QStringList notes;
    bool hasHidden = false;
    bool usesHidden = false;

    [[nodiscard]] static ShownRows of(const Sheet& sheet, const ReadOptions& options) {
        SheetCells cells = sheet.cells();
        QSet<qsizetype> unread = options.readsHidden ? QSet<qsizetype>() : cells.hiddenColumns;
        if (options.columns)
            unread.subtract({options.columns->front, options.columns->back});
        const bool usesColumns = std::exchange(cells.hiddenColumns, unread) != unread;
        cells.placePictures();
        const QList<qsizetype> leftOut = emptyColumns(cells.rows, unread);
        const int hiddenRows = static_cast<int>(cells.hiddenLines.size());
        ShownRows shown{.source = {.rows = cells.rows, .ignoredColumns = unread.values()},
                        .hasHidden = !leftOut.isEmpty() || hiddenRows > 0,
                        .usesHidden =
                            sheet.isHidden || usesColumns || (options.readsHidden && hiddenRows > 0)};
        for (const qsizetype column : leftOut)
            shown.notes.append(Text::tr("Column %1 is hidden, and was left out.").arg(column + 1));
        if (cells.losesCrops)
            shown.notes.append(Text::tr("Cropped pictures are shown whole. The editor can crop them again."));
        if (hiddenRows > 0 && !options.readsHidden)
            shown.notes.append(Text::tr("%n hidden row(s) were left out.", nullptr, hiddenRows));
        return shown;
    }

    /// Adds a sheet below a heading with its name. The lines are numbered on, as in one long sheet.
    void append(const QString& name, const ShownRows& other) {
        const Row* top = wideRows(source.rows).value(0);
        const QList<const Row*> added = wideRows(other.source.rows);
        const bool follows = top && !added.isEmpty();
        const bool hasHeader = follows && headerOdds(added) >= HeaderOdds::Good;
        if (follows && (hasHeader ? added.first()->fields != top->fields
                                  : added.first()->fields.size() != top->fields.size()))
            notes.append(Text::tr("“%1” may have other columns than the first. Check its cards.").arg(name));
        const int above = source.rows.isEmpty() ? 0 : source.rows.last().line;
        source.rows.append({.line = above, .fields = {name}, .look = Row::Look::Heading});
        for (const Row& row : other.source.rows) {
            source.rows.emplace_back(row).line = std::min(row.line, 1 << 24) + std::min(above, 1 << 30);
            source.rows.last().look = hasHeader && &row == added.first() ? Row::Look::Heading : row.look;
        }
        notes += other.notes;
        hasHidden |= other.hasHidden;
        usesHidden |= other.usesHidden;
    }

    [[nodiscard]] Reading read(const ReadOptions& options, Package& package) {
        const auto take = [&package](const QString& name) {
            return package.picture(name, name.section('/', -1));
        };
        source.unpackPicture = take;
        Reading reading = readRows(std::move(source), options, package.job());
        if (reading.preview)
            std::tie(reading.preview->hasHidden, reading.preview->usesHidden) =
                std::tie(hasHidden, usesHidden);
        reading.notes = notes + reading.notes;
        return reading;
    }
};

/// A cover sheet has a few lines in one column.
bool hasPairs(const QList<Row>& rows) {
    return wideRows(rows).size() >= Deck::minEntries;
}

Reading readEverySheet(const QList<Sheet>& sheets, const ReadOptions& options, Package& package) {
    QList<std::pair<QString, ShownRows>> found;
    qsizetype count = 0;
    for (const Sheet& sheet : sheets) {
        if (!sheet.isHidden && count < SourceRows::tooManyRows && package.goesOn())
            count += found.emplace_back(sheet.name, ShownRows::of(sheet, options)).second.source.rows.size();
    }
    const auto isOfPairs = [](const auto& sheet) { return hasPairs(sheet.second.source.rows); };
    const bool anyHasPairs = std::ranges::any_of(found, isOfPairs);
    ShownRows all;
    for (const auto& sheet : std::as_const(found)) {
        if (isOfPairs(sheet) || !anyHasPairs)
            all.append(sheet.first, sheet.second);
        else if (!sheet.second.source.rows.isEmpty())
            all.notes.append(Text::tr("“%1” has no pairs, and was left out.").arg(sheet.first));
    }
    return all.read(options, package);
}

Reading readOneSheet(const QList<Sheet>& sheets, const ReadOptions& options, Package& package) {
    Reading reading;
    for (const Sheet& sheet : sheets) {
        const bool isWanted = options.sheet.isEmpty()
                                  ? !sheet.isHidden
                                  : sheet.name.compare(options.sheet, Qt::CaseInsensitive) == 0;
        if (!isWanted || !package.error().isEmpty())
            continue;
        ShownRows shown = ShownRows::of(sheet, options);
        // Rows that cannot be read are no reason to take another sheet.
        const bool isTheOne =
            hasPairs(shown.source.rows) || shown.source.rows.size() >= SourceRows::tooManyRows;
        Reading candidate = shown.read(options, package);
        candidate.preview = candidate.preview.value_or(RowsPreview{.used = options});
        candidate.preview->used.sheet = sheet.name;
        if (isTheOne || !reading.preview || candidate.entries.size() > reading.entries.size())
            reading = candidate;
        if (isTheOne)
            break;
    }
    return reading;
}

} // namespace

Reading readWorkbook(const QList<Sheet>& sheets, Package& package, const QString& usualSheet) {
    ReadOptions options = package.job().source.readOptions.value_or(ReadOptions());
    options.separator.reset();
    options.sheet = options.sheet.isEmpty() ? usualSheet : options.sheet;
    const bool isJoined = options.sheet == ReadOptions::everySheet;
    Reading reading =
        isJoined ? readEverySheet(sheets, options, package) : readOneSheet(sheets, options, package);

    QStringList names;
    QStringList shown;
    for (const Sheet& sheet : sheets) {
        names.append(sheet.name);
        if (!sheet.isHidden)
            shown.append(sheet.name);
        else if (options.sheet.isEmpty() || isJoined)
            reading.notes.append(Text::tr("The sheet “%1” is hidden, and was left out.").arg(sheet.name));
    }
    if (!reading.preview && reading.error.isEmpty())
        reading.error = options.sheet.isEmpty() ? Text::tr("The workbook has no sheet with cards.")
                                                : Text::tr("There is no sheet “%1”. The workbook has: %2.")
                                                      .arg(options.sheet, names.join(", "));
    reading.preview = reading.preview.value_or(RowsPreview());
    if (options.sheet.isEmpty() && shown.size() > 1)
        reading.notes.prepend(Text::tr("The sheet “%1” was read. The workbook has: %2.")
                                  .arg(reading.preview->used.sheet, shown.join(", ")));
    reading.preview->sheets = names;
    reading.preview->canJoinSheets = shown.size() > 1;
    return reading;
}

} // namespace memorygame
