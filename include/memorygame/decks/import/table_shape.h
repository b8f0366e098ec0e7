#pragma once

#include "memorygame/decks/import/line_notes.h"
#include "memorygame/decks/import/table_reader.h"

#include <QCoreApplication>

namespace memorygame {

/// Finds a table's header and the columns of its sides, and leaves it with the rows that are cards.
class TableShape {
    Q_DECLARE_TR_FUNCTIONS(TableShape)

public:
    TableShape(SourceTable& table, const TableChoice& choice, LineNotes& notes);

    [[nodiscard]] bool hasHeader() const { return m_hasHeader; }
    [[nodiscard]] Columns columns() const { return m_columns; }
    /// Those that hold anything, in order, without Anki's own.
    [[nodiscard]] const QList<qsizetype>& usedColumns() const { return m_used; }

private:
    void dropMarkdownRules();
    [[nodiscard]] QList<qsizetype> columnsWhere(bool (*holds)(const SourceTable&, const QString&)) const;
    void findHeader();
    void skipToKnownHeader();
    void skipTitles();
    void takeHeader();
    [[nodiscard]] bool standsApart(qsizetype index) const;
    void chooseColumns();

    SourceTable& m_table;
    QList<Row>& m_rows;
    const TableChoice& m_choice;
    LineNotes& m_notes;
    QList<qsizetype> m_used;
    /// The line above a Markdown table's first rule.
    int m_ruledLine = 0;
    bool m_hasHeader = false;
    Columns m_columns;
};

} // namespace memorygame
