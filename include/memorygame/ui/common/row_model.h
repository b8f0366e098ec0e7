#pragma once

#include <QAbstractTableModel>

namespace memorygame {

/// A read-only model with column titles. A subclass gives the cells, and replaces them all at once.
class RowModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    [[nodiscard]] int rowCount(const QModelIndex& parent) const final {
        return parent.isValid() ? 0 : m_rows;
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent) const final {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const final {
        return index.isValid() ? cell(index.row(), index.column(), role) : QVariant();
    }
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const final {
        return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section)
                                                                        : QVariant();
    }

protected:
    [[nodiscard]] virtual QVariant cell(int row, int column, int role) const = 0;
    /// Ends what beginResetModel() began.
    void endReset(qsizetype rows, const QStringList& titles) {
        m_rows = static_cast<int>(rows);
        m_titles = titles;
        endResetModel();
    }
    /// Tells views that the same rows and columns have other contents.
    void refresh(const QStringList& titles) {
        m_titles = titles;
        if (m_rows == 0)
            return;
        emit headerDataChanged(Qt::Horizontal, 0, columnCount({}) - 1);
        emit dataChanged(index(0, 0), index(m_rows - 1, columnCount({}) - 1));
    }

private:
    int m_rows = 0;
    QStringList m_titles;
};

} // namespace memorygame
