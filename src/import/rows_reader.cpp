#include "memorygame/import/rows_reader.h"

#include "memorygame/import/field_markup.h"
#include "memorygame/import/list_header.h"
#include "memorygame/import/rows_shape.h"

#include <QMap>

#include <algorithm>

namespace memorygame {
namespace {

/// Counts the fields up to the last that is not empty.
qsizetype widthOf(const QStringList& fields) {
    qsizetype width = fields.size();
    while (width > 0 && fields[width - 1].isEmpty())
        --width;
    return width;
}

/// Turns rows into entries, once RowsShape has found their header and columns.
class RowsReader {
    Q_DECLARE_TR_FUNCTIONS(RowsReader)

public:
    RowsReader(SourceRows source, const ReadOptions& options)
        : m_source(std::move(source)), m_options(options), m_shape(m_source, m_options, m_notes),
          m_columns(m_shape.columns()) {}

    [[nodiscard]] Reading read() {
        Reading reading{.preview = makePreview()};
        const qsizetype columns = reading.preview->headings.size();
        if (const qsizetype last = std::max(m_columns.front, m_columns.back);
            m_options.columns && last >= columns) {
            reading.error =
                tr("There is no column %1: the table has %n column(s).", nullptr, static_cast<int>(columns))
                    .arg(last + 1);
            return reading;
        }
        const qsizetype width = usualWidth();
        for (const Row& row : std::as_const(m_source.rows)) {
            noteDoubts(row, width);
            readRow(row, reading.entries);
            if (reading.entries.size() > Deck::maxRows)
                return {.error = tooManyRowsProblem()};
        }
        reading.preview->hasHtml = m_hasHtml;
        reading.notes = m_notes.all();
        reading.about.frontLanguage = languageCodeOf(m_source.headings.value(m_columns.front));
        reading.about.backLanguage = languageCodeOf(m_source.headings.value(m_columns.back));
        return reading;
    }

private:
    [[nodiscard]] RowsPreview makePreview() const {
        RowsPreview preview{.used = m_options, .headings = m_source.headings};
        preview.used.header = m_shape.hasHeader();
        preview.used.columns = m_columns;
        preview.headings.resize(std::max(widthOf(m_source.headings),
                                         m_shape.usedColumns().value(m_shape.usedColumns().size() - 1) + 1));
        for (const Row& row : m_source.rows.mid(0, RowsPreview::mostRows)) {
            preview.rows.append(QStringList());
            for (const QString& field : row.fields)
                preview.rows.last().append(
                    plainText(field.left(Deck::maxTextLength * qsizetype{2})).simplified());
        }
        return preview;
    }

    /// The width of the header, or else of most rows, but at least enough for both sides.
    [[nodiscard]] qsizetype usualWidth() const {
        QMap<qsizetype, int> counts;
        for (const Row& row : m_source.rows)
            ++counts[widthOf(row.fields)];
        const qsizetype commonest =
            counts.isEmpty() ? 0 : std::max_element(counts.begin(), counts.end()).key();
        return std::max({m_source.headings.isEmpty() ? commonest : widthOf(m_source.headings),
                         m_columns.front + 1, m_columns.back + 1});
    }

    void noteDoubts(const Row& row, qsizetype width) {
        if (row.hasUnclosedQuote)
            m_notes.add(row.line,
                        tr("Line %1 has a quotation mark that is never closed. It was kept as text."));
        if (row.mayEncloseRows)
            m_notes.add(
                row.line,
                tr("Line %1 opens a quotation that runs over several lines. It was read as one card."));
        if (const qsizetype own = widthOf(row.fields);
            own > width && !m_source.ignoredColumns.contains(own - 1))
            m_notes.add(row.line, tr("Line %1 has more columns than most. The extra ones were skipped."));
    }

    [[nodiscard]] QString plainText(QString field) const {
        if (m_source.isAnki)
            field = withoutAnkiTags(field);
        if (m_source.isHtml || (m_options.removesHtml && looksLikeHtml(field)))
            field = htmlToText(field);
        if (m_source.isMarkdown)
            field = withoutEmphasis(field);
        return field.replace('\t', ' ').trimmed().normalized(QString::NormalizationForm_C);
    }

    /// Cleaning takes more than linear time, so what could never become short enough is not cleaned.
    [[nodiscard]] QString textOf(const Row& row, qsizetype column) {
        QString field = row.fields.value(column);
        if (field.size() > qsizetype{Deck::maxTextLength} * (m_source.isAnki ? 100 : 8))
            return field;
        if (!m_source.isHtml && looksLikeHtml(field)) {
            m_hasHtml = true;
            if (!m_options.removesHtml)
                m_notes.add(row.line, tr("Line %1 has what looks like HTML. It was kept as typed; the import "
                                         "dialog can remove it."));
        }
        return plainText(field);
    }

    void readRow(const Row& row, QList<Entry>& entries) {
        QList<std::pair<QString, QString>> pairs;
        for (qsizetype column = 0; m_source.isAnki && pairs.isEmpty() && column < row.fields.size();
             ++column) {
            const bool isChosen = !m_options.columns || column == m_columns.front;
            if (isChosen && row.fields[column].contains("{{c") &&
                row.fields[column].size() <= Deck::maxTextLength * qsizetype{100})
                pairs = clozePairs(textOf(row, column));
        }
        const Columns columns =
            pairs.isEmpty() ? m_columns : Columns{0, row.fields.size()}; // a cloze's media go on its front
        if (pairs.isEmpty())
            pairs.append({textOf(row, m_columns.front), textOf(row, m_columns.back)});
        for (const auto& [front, back] : std::as_const(pairs)) {
            Entry entry{Side::ofText(front), Side::ofText(back)};
            if (!fitsOnACard(front) || !fitsOnACard(back)) {
                m_notes.add(row.line, tr("Line %1 was skipped: a side has more than 200 characters."));
                continue;
            }
            if (m_source.attach && pairs.size() == 1)
                attachMedia(row, columns, entry);
            if (entry.front.isBlank() || entry.back.isBlank())
                m_notes.add(row.line, tr("Line %1 was skipped: one side is missing."));
            else
                entries.append(entry);
        }
    }

    /// A field of nothing but a picture or a sound belongs to the side that it follows.
    void attachMedia(const Row& row, Columns columns, Entry& entry) const {
        const auto sideOf = [&](qsizetype column) -> Side& {
            const bool followsBack =
                column >= columns.back && (columns.back > columns.front || column < columns.front);
            return followsBack ? entry.back : entry.front;
        };
        QList<qsizetype> order{columns.front, columns.back};
        for (qsizetype column = 0; column < row.fields.size(); ++column) {
            if (!order.contains(column) && !FieldMedia::of(row.fields[column]).isEmpty() &&
                plainText(row.fields[column]).isEmpty())
                order.append(column);
        }
        for (const qsizetype column : std::as_const(order))
            m_source.attach(sideOf(column), FieldMedia::of(row.fields.value(column)));
        if (columns.front == columns.back)
            entry.back = entry.front;
    }

    SourceRows m_source;
    ReadOptions m_options;
    LineNotes m_notes;
    RowsShape m_shape;
    Columns m_columns;
    bool m_hasHtml = false;
};

} // namespace

Reading readRows(SourceRows source, const ReadOptions& options) {
    if (source.rows.size() >= SourceRows::tooManyRows)
        return {.error = tooManyRowsProblem()};
    return RowsReader(std::move(source), options).read();
}

QString tooManyRowsProblem() {
    return RowsReader::tr("There are more than 20,000 rows.");
}

} // namespace memorygame
