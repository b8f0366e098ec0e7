#pragma once

#include "memorygame/import/column_guess.h"
#include "memorygame/import/line_notes.h"
#include "memorygame/import/rows_reader.h"

#include <QCoreApplication>

namespace memorygame {

/// Finds which rows are cards, and which columns hold their sides and their parts. It notes each guess.
class RowsShape {
    Q_DECLARE_TR_FUNCTIONS(RowsShape)

public:
    RowsShape(const SourceRows& source, const ReadOptions& options, LineNotes& notes);

    /// One for each row.
    [[nodiscard]] const QList<RowRole>& roles() const { return m_roles; }
    /// The row that names the columns, or null.
    [[nodiscard]] const Row* header() const { return m_header; }
    [[nodiscard]] QStringList headings() const { return m_header ? m_header->fields : m_source.headings; }
    /// The columns in which any card holds anything, without the ignored columns.
    [[nodiscard]] const QList<Column>& columns() const { return m_columns; }
    [[nodiscard]] Columns sides() const { return m_sides; }
    [[nodiscard]] qsizetype partColumn() const { return m_partColumn; }

private:
    [[nodiscard]] QList<const Row*> cards() const;
    [[nodiscard]] bool isOpen(const Row* row) const;
    void setRole(const Row* row, RowRole role, const QString& note = {});
    void findTitles();
    void findHeader();
    void skipToKnownHeader();
    void judgeFirstRow(const QList<const Row*>& rows, bool guesses);
    void chooseSides();
    void followTemplate(const QList<Column>& fronts, const QList<Column>& backs);
    void choosePartColumn();

    const SourceRows& m_source;
    const ReadOptions& m_options;
    LineNotes& m_notes;
    QList<RowRole> m_roles;
    const Row* m_header = nullptr;
    QList<Column> m_columns;
    Columns m_sides{0, 0};
    qsizetype m_partColumn = ReadOptions::noColumn;
};

} // namespace memorygame
