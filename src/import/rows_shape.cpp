#include "memorygame/import/rows_shape.h"

#include "memorygame/import/list_header.h"

#include <algorithm>

namespace memorygame {
namespace {

/// Whether an empty line lies above this row, and none below it.
bool standsApart(const QList<const Row*>& rows, qsizetype index) {
    return index + 1 < rows.size() && rows[index]->line > rows[index - 1]->line + 1 &&
           rows[index + 1]->line == rows[index]->line + 1;
}

} // namespace

RowsShape::RowsShape(const SourceRows& source, const ReadOptions& options, LineNotes& notes)
    : m_source(source), m_options(options), m_notes(notes) {
    for (const Row& row : source.rows) {
        const bool isHeading = row.look == Row::Look::Heading && (options.header != false || !row.isWide());
        const RowRole role = isHeading ? RowRole::Heading : RowRole::Card;
        m_roles.append(options.rows.isEmpty() ? role : options.rows.value(row.key(), role));
    }
    if (m_roles.count(RowRole::LeftOut) < options.rows.values().count(RowRole::LeftOut))
        notes.add(tr("A row that you left out has changed or gone. Check that it is not a card now."));
    if (!source.isTidy && (!options.columns || options.columns->front != options.columns->back))
        findTitles();
    if (source.headings.isEmpty())
        findHeader();
    const QList<const Row*> rows = cards();
    for (qsizetype index = 0; index < ReadOptions::maxColumns; ++index) {
        if (!source.ignoredColumns.contains(index) &&
            std::ranges::any_of(rows, [index](const Row* row) { return row->has(index); }))
            m_columns.append(Column::of(rows, index, headings().value(index)));
    }
    chooseSides();
    choosePartColumn();
}

QList<const Row*> RowsShape::cards() const {
    QList<const Row*> rows;
    for (qsizetype index = 0; index < m_roles.size(); ++index) {
        if (m_roles[index] == RowRole::Card)
            rows.append(&m_source.rows[index]);
    }
    return rows;
}

/// Whether the player has left the row's role to be guessed.
bool RowsShape::isOpen(const Row* row) const {
    return m_options.rows.isEmpty() || !m_options.rows.contains(row->key());
}

void RowsShape::setRole(const Row* row, RowRole role, const QString& note) {
    if (!isOpen(row))
        return;
    m_roles[row - m_source.rows.constData()] = role;
    if (!note.isEmpty())
        m_notes.add(row->line, note);
}

/// A cell that is alone in its row heads a part if it stands out or is one of a series.
void RowsShape::findTitles() {
    QList<const Row*> alone = cards();
    const auto firstWide = std::ranges::find_if(alone, &Row::isWide);
    const Row* top = firstWide == alone.end() ? nullptr : *firstWide;
    alone.removeIf([top](const Row* row) { return !top || row->isWide(); });
    for (qsizetype index = 0; index < alone.size(); ++index) {
        const auto continues = [&](qsizetype other) {
            return other >= 0 && other < alone.size() &&
                   isSeries({alone[index]->text(), alone[other]->text()});
        };
        const bool standsOut =
            alone[index]->look != Row::Look::Plain && m_source.rows.last().look == Row::Look::Plain;
        if (standsOut || continues(index - 1) || continues(index + 1))
            setRole(alone[index], RowRole::Heading,
                    tr("Line %1 has only one side, and was taken for a heading."));
        else if (alone[index] < top)
            setRole(alone[index], RowRole::LeftOut,
                    tr("Line %1 has only one side, and was skipped as a title."));
    }
}

void RowsShape::findHeader() {
    const bool guesses = !m_options.header && !m_source.isTidy;
    if (guesses)
        skipToKnownHeader();
    const QList<const Row*> rows = cards();
    if (rows.isEmpty())
        return;
    for (const Row* row = m_source.rows.constData(); row < rows.first(); ++row)
        m_header =
            m_roles[row - m_source.rows.constData()] == RowRole::Heading && row->isWide() ? row : m_header;
    if (!m_header && isOpen(rows.first()))
        judgeFirstRow(rows, guesses);
    for (const Row* row : rows) {
        if (m_header && row != m_header && row->fields == m_header->fields)
            setRole(row, RowRole::Heading, tr("Line %1 repeats the header, and was skipped."));
    }
}

void RowsShape::judgeFirstRow(const QList<const Row*>& rows, bool guesses) {
    const HeaderOdds odds = guesses ? headerOdds(rows) : HeaderOdds::None;
    if (m_options.header.value_or(odds >= HeaderOdds::Good))
        setRole(m_header = rows.first(), RowRole::Heading,
                odds == HeaderOdds::Good ? tr("Line %1 was skipped as a header.") : QString());
    else if (odds == HeaderOdds::Some || (guesses && rows.first()->isWide() && standsApart(rows, 1)))
        m_notes.add(rows.first()->line, tr("Line %1 may be a header or a title, but was taken for a card."));
}

/// "front, back" below other cards may well be a card itself, in a list of opposites.
void RowsShape::skipToKnownHeader() {
    const QList<const Row*> rows = cards();
    qsizetype widestAbove = 0;
    for (qsizetype index = 0; index < std::min(SourceRows::topRows, rows.size()); ++index) {
        if (headerColumns(rows[index]->fields)) {
            // A row that names groups of columns is narrower than the header below it.
            const bool belowCards = index > 2 || widestAbove >= rows[index]->filledFields();
            if (belowCards && !standsApart(rows, index))
                return m_notes.add(rows[index]->line,
                                   tr("Line %1 may be a header or a title, but was taken for a card."));
            for (const Row* title : rows.first(index))
                setRole(title, RowRole::LeftOut, tr("Line %1 was skipped as a title."));
            return;
        }
        widestAbove = std::max(widestAbove, rows[index]->filledFields());
    }
}

void RowsShape::chooseSides() {
    const auto among = [this](const QList<qsizetype>& indexes) {
        QList<Column> columns;
        for (const qsizetype index : indexes)
            std::ranges::copy_if(m_columns, std::back_inserter(columns),
                                 [index](const Column& column) { return column.index == index; });
        return columns;
    };
    const QList<Column> fronts = among(m_source.frontColumns);
    const QList<Column> backs = among(m_source.backColumns);
    const std::optional<Columns> known = headerColumns(headings());
    if (m_options.columns || m_columns.isEmpty()) {
        m_sides = m_options.columns.value_or(m_sides);
    } else if (!fronts.isEmpty() && !backs.isEmpty()) {
        followTemplate(fronts, backs);
    } else {
        m_sides = known ? *known : guessSides(m_columns);
        const bool hasGap =
            m_sides.back > m_sides.front + 1 && !m_source.ignoredColumns.contains(m_sides.front + 1);
        const bool comesAgain = headings().count(headings().value(m_sides.front)) > 1; // tables side by side
        if ((!known || comesAgain) && (m_columns.size() > 2 || hasGap))
            m_notes.add(
                tr("There are more than two columns. The cards were taken from column %1 and column %2.")
                    .arg(m_sides.front + 1)
                    .arg(m_sides.back + 1));
    }
}

void RowsShape::followTemplate(const QList<Column>& fronts, const QList<Column>& backs) {
    m_sides = {guessMainColumn(fronts, true), guessMainColumn(backs, false)};
    QStringList others;
    for (const Column& column : fronts + backs) {
        if (column.index != m_sides.front && column.index != m_sides.back && !column.texts.isEmpty())
            others.append(column.heading);
    }
    if (!others.isEmpty())
        m_notes.add(tr("Anki's cards show more fields, which were left out: %1.").arg(others.join(", ")));
}

void RowsShape::choosePartColumn() {
    const bool hasParts = std::ranges::any_of(m_source.rows, [this](const Row& row) {
        return !row.part.isEmpty() || (&row > m_source.rows.constData() + 1 && !row.isWide() &&
                                       m_roles[&row - m_source.rows.constData()] == RowRole::Heading);
    });
    m_partColumn =
        m_options.partColumn.value_or(hasParts ? ReadOptions::noColumn : guessPartColumn(m_columns, m_sides));
    if (m_partColumn >= 0 && !m_options.partColumn &&
        headingOf(headings().value(m_partColumn)) != Heading::Part)
        m_notes.add(tr("Column %1 was taken to name the deck's parts.").arg(m_partColumn + 1));
}

} // namespace memorygame
