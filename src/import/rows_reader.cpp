#include "memorygame/import/rows_reader.h"

#include "memorygame/import/list_header.h"
#include "memorygame/import/own_list.h"
#include "memorygame/import/picture_files.h"
#include "memorygame/import/row_media.h"
#include "memorygame/import/rows_shape.h"

#include <algorithm>

namespace memorygame {
namespace {

/// Counts the fields up to the last that is not empty.
qsizetype widthOf(const Row& row) {
    qsizetype width = row.fields.size();
    while (width > 0 && !row.has(width - 1))
        --width;
    return width;
}

/// A picture or a sound that its source does not name is called by its partner's words, or else by its file.
void nameIfUnnamed(Side& side, const Side& partner, const CellMedia& cell) {
    if (side.name.isEmpty())
        side.name = partner.text.isEmpty() ? spokenName(cell.picture.isEmpty() ? cell.sound : cell.picture)
                                           : shortName(partner.text);
}

/// Turns rows into entries, once RowsShape has found their roles and columns.
class RowsReader {
    Q_DECLARE_TR_FUNCTIONS(RowsReader)

public:
    RowsReader(SourceRows& source, const ReadOptions& options, RowMedia& media, LineNotes& notes)
        : m_source(source), m_options(options), m_media(media), m_notes(notes),
          m_shape(source, options, notes), m_sides(m_shape.sides()), m_headings(m_shape.headings()) {}

    [[nodiscard]] Reading read(const Progress& progress) {
        Reading reading{.preview = makePreview()};
        const qsizetype columns = reading.preview->headings.size();
        if (const qsizetype last = std::max(m_sides.front, m_sides.back);
            m_options.columns && last >= columns) {
            reading.error =
                tr("There is no column %1: the table has %n column(s).", nullptr, static_cast<int>(columns))
                    .arg(last + 1);
            return reading;
        }
        QList<Row> cards = cardsInTheirParts();
        if (!m_source.isTidy)
            dropMarks(cards);
        const qsizetype width = usualWidth(cards);
        for (qsizetype index = 0; index < cards.size() && m_media.error().isEmpty(); ++index) {
            noteDoubts(cards[index], width);
            readRow(cards[index], reading);
            if (!cards[index].media.isEmpty() &&
                !progress(static_cast<int>(index), static_cast<int>(cards.size())))
                return {};
        }
        if (reading.entries.size() > Deck::maxRows || !m_media.error().isEmpty())
            return {.error = m_media.error().isEmpty() ? tooManyRowsProblem() : m_media.error()};
        reading.about.frontLanguage = languageCodeOf(m_headings.value(m_sides.front));
        reading.about.backLanguage = languageCodeOf(m_headings.value(m_sides.back));
        return reading;
    }

private:
    [[nodiscard]] RowsPreview makePreview() const {
        RowsPreview preview{
            .used = m_options, .headings = m_headings, .rows = m_source.rows, .roles = m_shape.roles()};
        preview.used.header = m_shape.header() != nullptr;
        preview.used.columns = m_sides;
        preview.used.partColumn = m_shape.partColumn();
        const QList<Column>& columns = m_shape.columns();
        // Columns that the player has chosen leave nothing in doubt.
        preview.hasTwoColumns = columns.size() == 2 || m_options.columns;
        preview.headings.resize(
            std::max(widthOf({.fields = m_headings}), columns.isEmpty() ? 1 : columns.last().index + 1));
        return preview;
    }

    /// A part's name reaches down to the next, as in merged cells, unless its rows repeat it.
    [[nodiscard]] QList<Row> cardsInTheirParts() const {
        const qsizetype column = m_shape.partColumn();
        const auto repeats = [column](const Row& row, const Row& next) {
            return row.has(column) && row.fields[column] == next.fields.value(column);
        };
        const bool reachesDown = !m_source.isTidy && column >= 0 &&
                                 std::ranges::adjacent_find(m_source.rows, repeats) == m_source.rows.end();
        QList<Row> cards;
        QString part;
        for (qsizetype index = 0; index < m_source.rows.size(); ++index) {
            const Row& row = m_source.rows.at(index);
            const RowRole role = m_shape.roles()[index];
            const bool isHeader = &row == m_shape.header() || row.fields == m_headings ||
                                  (row.look == Row::Look::Heading && row.isWide());
            if (role == RowRole::Heading && !isHeader)
                part = partName(row.text());
            if (role != RowRole::Card)
                continue;
            if (column >= 0 && (row.has(column) || !reachesDown))
                part = partInColumn(row.fields.value(column));
            cards.emplace_back(row).part = column < 0 && !row.part.isEmpty() ? partName(row.part) : part;
        }
        return cards;
    }

    /// A 3 below "Unit" is "Unit 3".
    [[nodiscard]] QString partInColumn(const QString& cell) const {
        const bool needsHeading = !m_source.isTidy && !cell.isEmpty() && scriptsOf(cell) == 0;
        return partName(withoutFlags(needsHeading ? m_headings.value(m_shape.partColumn()) + ' ' + cell
                                                  : unguarded(cell)));
    }

    [[nodiscard]] QString unguarded(const QString& cell) const {
        return m_source.hasGuards ? withoutGuard(cell) : cell;
    }

    void dropMarks(QList<Row>& cards) {
        const qsizetype column = std::min(m_sides.front, m_sides.back);
        const auto isPair = [this](const Row& row) {
            return row.has(m_sides.front) && row.has(m_sides.back);
        };
        QStringList cells;
        for (const Row& row : std::as_const(cards)) {
            if (isPair(row))
                cells.append(row.fields[column]);
        }
        if (m_shape.columns().value(0).index != column || !dropListMarks(cells))
            return;
        for (Row& row : cards) {
            if (isPair(row))
                row.fields[column] = cells.takeFirst();
        }
        m_notes.add(tr("Every row starts with a bullet or its number, which was dropped."));
    }

    /// The width of the header, or else of most rows, but at least enough for both sides.
    [[nodiscard]] qsizetype usualWidth(const QList<Row>& cards) const {
        QMap<qsizetype, int> counts;
        for (const Row& row : cards)
            ++counts[widthOf(row)];
        const qsizetype commonest =
            counts.isEmpty() ? 0 : std::max_element(counts.begin(), counts.end()).key();
        return std::max({m_headings.isEmpty() ? commonest : widthOf({.fields = m_headings}),
                         m_sides.front + 1, m_sides.back + 1, m_shape.partColumn() + 1});
    }

    void noteDoubts(const Row& row, qsizetype width) {
        if (row.hasUnclosedQuote)
            m_notes.add(row.line,
                        tr("Line %1 has a quotation mark that is never closed. It was kept as text."));
        if (row.mayEncloseRows && !m_source.isTidy)
            m_notes.add(
                row.line,
                tr("Line %1 opens a quotation that runs over several lines. It was read as one card."));
        if (const qsizetype own = widthOf(row);
            own > width && !m_source.ignoredColumns.contains(own - 1) && !row.media.contains(own - 1))
            m_notes.add(row.line, tr("Line %1 has more columns than most. The extra ones were skipped."));
    }

    void readRow(const Row& row, Reading& reading) {
        const auto sideIn = [&](qsizetype column) {
            QString text = row.fields.value(column);
            text = isErrorValue(text) ? flagOf(Fault::Error) : unguarded(text).replace('\t', ' ');
            return Side::ofText(
                text.left(Deck::maxTextLength * qsizetype{8}).normalized(QString::NormalizationForm_C));
        };
        Entry entry{.front = sideIn(m_sides.front), .back = sideIn(m_sides.back), .part = row.part};
        QString note = noteOnFault(entry.front.text + entry.back.text);
        if (note.isEmpty() && (!fitsOnACard(entry.front.text) || !fitsOnACard(entry.back.text)))
            note = tr("Line %1 was skipped: a side has more than 200 characters.");
        if (note.isEmpty() && row.has(m_sides.front) && row.has(m_sides.back))
            attachMedia(row, entry);
        if (note.isEmpty() && (entry.front.isBlank() || entry.back.isBlank()))
            note = tr("Line %1 was skipped: one side is missing.");
        if (note.isEmpty())
            return reading.entries.append(entry);
        m_notes.add(row.line, note);
        reading.preview->skippedLines.insert(row.line);
        reading.preview->lacksFiles |=
            (entry.front.text + entry.back.text).contains(flagOf(Fault::MissingFile));
    }

    /// Whether the column lies apart from the others and holds one thing, such as a school's logo.
    [[nodiscard]] bool isStray(qsizetype index) const {
        const QList<Column>& columns = m_shape.columns();
        return !m_source.isTidy && columns.size() > 2 && columns.last().index == index &&
               columns.last().filled <= 1 && columns[columns.size() - 2].index < index - 1;
    }

    /// A cell of nothing but a picture or a sound joins the side that shows it, or else the side it follows.
    void attachMedia(const Row& row, Entry& entry) {
        m_media.attach(entry.front, row.media.value(m_sides.front));
        m_media.attach(entry.back, row.media.value(m_sides.back));
        const bool isSaid =
            m_source.frontColumns.contains(m_sides.front) && m_source.backColumns.contains(m_sides.back);
        for (const auto& [column, cell] : row.media.asKeyValueRange()) {
            const bool followsBack =
                column >= m_sides.back && (m_sides.back > m_sides.front || column < m_sides.front);
            const bool isOnBack = isSaid ? m_source.backColumns.contains(column) : followsBack;
            const bool isShown = !isSaid || isOnBack || m_source.frontColumns.contains(column);
            if (row.fields[column].startsWith(flagOf(Fault::MissingFile)))
                m_notes.add(row.line, tr("Line %1 names a file that is not in or below the list's folder."));
            else if (isStray(column))
                m_notes.add(row.line, tr("Line %1 has more columns than most. The extra ones were skipped."));
            else if (isShown && row.fields[column].isEmpty() && column != m_sides.front &&
                     column != m_sides.back)
                m_media.attach(isOnBack && m_sides.front != m_sides.back ? entry.back : entry.front, cell);
        }
        nameIfUnnamed(entry.front, entry.back, row.media.value(m_sides.front));
        nameIfUnnamed(entry.back, entry.front, row.media.value(m_sides.back));
        if (m_sides.front == m_sides.back)
            entry.back = entry.front;
    }

    const SourceRows& m_source;
    const ReadOptions& m_options;
    RowMedia& m_media;
    LineNotes& m_notes;
    RowsShape m_shape;
    Columns m_sides;
    QStringList m_headings;
};

} // namespace

Reading readRows(SourceRows source, const ReadOptions& options, const ImportJob& job) {
    if (source.rows.size() >= SourceRows::tooManyRows)
        return {.error = tooManyRowsProblem()};
    QHash<size_t, int> seen;
    LineNotes notes;
    RowMedia media(source, job, notes);
    media.findNamedFiles();
    for (Row& row : source.rows)
        row.twinsAbove = seen[qHash(row.text())]++;
    Reading reading = RowsReader(source, options, media, notes).read(job.progress);
    reading.notes = notes.all();
    return reading;
}

QString tooManyRowsProblem() {
    return RowsReader::tr("There are more than 20,000 rows.");
}

} // namespace memorygame
