#include "memorygame/import/rows_shape.h"

#include "memorygame/import/column_guess.h"
#include "memorygame/import/field_markup.h"
#include "memorygame/import/list_header.h"

#include <algorithm>

namespace memorygame {
namespace {

bool isMarkdownRule(const Row& row) {
    const auto ruled = [](const QString& field) {
        return field.isEmpty() ||
               (field.contains("--") && field.count('-') + field.count(':') == field.size());
    };
    return std::ranges::all_of(row.fields, ruled) && row.fields.join(QString()).count('-') > 2;
}

bool holdsWords(const SourceRows& source, const QString& field) {
    constexpr qsizetype surelyWords = 2000;
    if (!source.isAnki || field.size() > surelyWords)
        return !field.isEmpty();
    return !(source.isHtml ? htmlToText(withoutAnkiTags(field)) : withoutAnkiTags(field).trimmed()).isEmpty();
}

} // namespace

RowsShape::RowsShape(SourceRows& source, const ReadOptions& options, LineNotes& notes)
    : m_source(source), m_rows(source.rows), m_options(options), m_notes(notes) {
    dropMarkdownRules();
    m_used = columnsWhere(std::not_fn(&QString::isEmpty));
    if (source.headings.isEmpty() && !m_rows.isEmpty())
        findHeader();
    chooseColumns();
    if (!source.isAnki && !m_used.isEmpty() && dropListMarks(m_rows, m_used.first()))
        m_notes.add(tr("Every row starts with a bullet or its number, which was dropped."));
}

/// Also drops the header above every rule but the first.
void RowsShape::dropMarkdownRules() {
    QList<Row> kept;
    for (const Row& row : std::as_const(m_rows)) {
        const bool underlines = !kept.isEmpty() && kept.last().line == row.line - 1 && row.filledFields() > 1;
        if (!isMarkdownRule(row))
            kept.append(row);
        else if (underlines && m_ruledLine == 0)
            m_ruledLine = kept.last().line;
        else if (underlines && m_options.header != false)
            kept.removeLast();
    }
    m_rows = kept;
}

QList<qsizetype> RowsShape::columnsWhere(const std::function<bool(const QString& field)>& holds) const {
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < ReadOptions::maxColumns; ++column) {
        const auto rowHolds = [&](const Row& row) {
            return column < row.fields.size() && holds(row.fields[column]);
        };
        if (!m_source.ignoredColumns.contains(column) && std::ranges::any_of(std::as_const(m_rows), rowHolds))
            columns.append(column);
    }
    return columns;
}

void RowsShape::findHeader() {
    const bool guesses = !m_options.header && !m_source.isAnki;
    if (guesses && m_used.size() > 1)
        skipToKnownHeader();
    if (m_hasHeader)
        return;
    if (!m_source.isAnki && m_used.size() > 1 &&
        (!m_options.columns || m_options.columns->front != m_options.columns->back))
        skipTitles();
    if (m_rows.isEmpty())
        return;

    const Heading alone =
        m_used.size() == 1 ? headingOf(m_rows.first().fields.value(m_used.first())) : Heading::Unknown;
    if (m_options.header.value_or(guesses && m_rows.first().line == m_ruledLine)) {
        takeHeader();
    } else if (guesses && (alone == Heading::Front || alone == Heading::Back ||
                           (m_used.size() > 1 && seemsToBeHeader(m_rows)))) {
        m_notes.add(m_rows.first().line, tr("Line %1 was skipped as a header."));
        takeHeader();
    } else if (guesses && m_used.size() > 1 && m_rows.size() > 2 && standsApart(1)) {
        m_notes.add(m_rows.first().line,
                    tr("Line %1 stands apart like a title, but has two sides, so it is a card."));
    }
}

/// "front, back" below other cards may well be a card itself, in a list of opposites.
void RowsShape::skipToKnownHeader() {
    qsizetype widestAbove = 0;
    for (qsizetype index = 0; index < std::min(SourceRows::topRows, m_rows.size()); ++index) {
        const bool isHeader = headerColumns(m_rows[index].fields).has_value();
        // A row that names groups of columns is narrower than the header below it.
        const bool belowCards =
            widestAbove >= 2 && (index > 2 || widestAbove >= m_rows[index].filledFields());
        if (isHeader && (!belowCards || standsApart(index))) {
            for (qsizetype title = 0; title < index; ++title)
                m_notes.add(m_rows.takeFirst().line, tr("Line %1 was skipped as a title."));
            // In a list of the names of languages, what is taken for the header may be a card.
            if (headerColumns(m_rows.value(1).fields))
                m_notes.add(m_rows.first().line, tr("Line %1 was skipped as a header."));
            takeHeader();
            return;
        }
        if (isHeader)
            m_notes.add(m_rows[index].line,
                        tr("Line %1 looks like a header, but is below other cards, so it is a card."));
        widestAbove = std::max(widestAbove, m_rows[index].filledFields());
    }
}

void RowsShape::skipTitles() {
    while (!m_rows.isEmpty() && m_rows.first().filledFields() < 2)
        m_notes.add(m_rows.takeFirst().line, tr("Line %1 has only one side, and was skipped as a title."));
}

void RowsShape::takeHeader() {
    m_source.headings = m_rows.takeFirst().fields;
    for (QString& heading : m_source.headings)
        heading = m_source.isMarkdown ? withoutEmphasis(heading) : heading;
    m_hasHeader = true;
}

/// Whether an empty line lies above this row, and none below it.
bool RowsShape::standsApart(qsizetype index) const {
    return index + 1 < m_rows.size() && m_rows[index].line > m_rows[index - 1].line + 1 &&
           m_rows[index + 1].line == m_rows[index].line + 1;
}

void RowsShape::chooseColumns() {
    const std::optional<Columns> known =
        m_options.columns ? m_options.columns : headerColumns(m_source.headings);
    if (known || m_used.isEmpty()) {
        m_columns = known.value_or(Columns{0, 0});
        return;
    }
    QList<qsizetype> candidates =
        columnsWhere([this](const QString& field) { return holdsWords(m_source, field); });
    if (candidates.size() < 2)
        candidates = m_used;
    m_columns = guessColumns(m_rows, m_source.headings, candidates);

    const auto isWide = [](const Row& row) { return row.filledFields() > 2; };
    const bool passesOver = m_columns.back > m_used.value(1);
    if (candidates.size() > 2 && (passesOver || std::ranges::count_if(m_rows, isWide) * 2 >= m_rows.size())) {
        m_notes.add(tr("There are more than two columns. The cards were taken from column %1 and column %2.")
                        .arg(m_columns.front + 1)
                        .arg(m_columns.back + 1));
    } else if (!m_source.isAnki && m_columns.back > m_columns.front + 1 &&
               !m_source.ignoredColumns.contains(m_columns.front + 1)) {
        m_notes.add(tr("Column %1 is empty, so column %2 took its place.")
                        .arg(m_columns.front + 2)
                        .arg(m_columns.back + 1));
    }
}

} // namespace memorygame
