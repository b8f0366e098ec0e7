#pragma once

#include "memorygame/import/line_notes.h"
#include "memorygame/import/rows_reader.h"

#include <QCoreApplication>

namespace memorygame {

/// Finds a table's header and the columns of its sides, and leaves it with the rows that are cards.
class RowsShape {
    Q_DECLARE_TR_FUNCTIONS(RowsShape)

public:
    RowsShape(SourceRows& source, const ReadOptions& choice, LineNotes& notes);

    [[nodiscard]] bool hasHeader() const { return m_hasHeader; }
    [[nodiscard]] Columns columns() const { return m_columns; }
    /// Those that hold anything, in order, without Anki's own.
    [[nodiscard]] const QList<qsizetype>& usedColumns() const { return m_used; }

private:
    void dropMarkdownRules();
    [[nodiscard]] QList<qsizetype> columnsWhere(bool (*holds)(const SourceRows&, const QString&)) const;
    void findHeader();
    void skipToKnownHeader();
    void skipTitles();
    void takeHeader();
    [[nodiscard]] bool standsApart(qsizetype index) const;
    void chooseColumns();

    SourceRows& m_source;
    QList<Row>& m_rows;
    const ReadOptions& m_choice;
    LineNotes& m_notes;
    QList<qsizetype> m_used;
    /// The line above a Markdown table's first rule.
    int m_ruledLine = 0;
    bool m_hasHeader = false;
    Columns m_columns;
};

} // namespace memorygame
