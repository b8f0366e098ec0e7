#pragma once

#include "memorygame/import/line_notes.h"
#include "memorygame/import/rows_reader.h"

#include <QCoreApplication>

namespace memorygame {

/// Finds the header and the columns of the two sides, and removes from `source` the rows that are not cards.
class RowsShape {
    Q_DECLARE_TR_FUNCTIONS(RowsShape)

public:
    RowsShape(SourceRows& source, const ReadOptions& options, LineNotes& notes);

    [[nodiscard]] bool hasHeader() const { return m_hasHeader; }
    [[nodiscard]] Columns columns() const { return m_columns; }
    /// The columns that hold anything, in order, without the ignored columns.
    [[nodiscard]] const QList<qsizetype>& usedColumns() const { return m_used; }

private:
    void dropMarkdownRules();
    [[nodiscard]] QList<qsizetype> columnsWhere(const std::function<bool(const QString& field)>& holds) const;
    void findHeader();
    void skipToKnownHeader();
    void skipTitles();
    void takeHeader();
    [[nodiscard]] bool standsApart(qsizetype index) const;
    void chooseColumns();

    SourceRows& m_source;
    QList<Row>& m_rows;
    const ReadOptions& m_options;
    LineNotes& m_notes;
    QList<qsizetype> m_used;
    /// The number of the line above the first Markdown rule, such as `---|---`.
    int m_ruledLine = 0;
    bool m_hasHeader = false;
    Columns m_columns;
};

} // namespace memorygame
