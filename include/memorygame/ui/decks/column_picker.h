#pragma once

#include "memorygame/import/reading.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QStandardItemModel;
class QTableView;

namespace memorygame {

/// Shows rows as they are in their file, and lets the player say how to read them.
class ColumnPicker : public QWidget {
    Q_OBJECT

public:
    explicit ColumnPicker(QWidget* parent);

    /// `chosen` is what the player has said so far. The rest of the view was guessed.
    void present(const RowsPreview& view, const ReadOptions& chosen);

signals:
    void changed(const memorygame::ReadOptions& choice);

private:
    void connectControls();
    void chooseSeparator();
    void showRows(const RowsPreview& view, const QStringList& titles);

    ReadOptions m_chosen;
    QFormLayout* m_form;
    QComboBox* m_sheet;
    QComboBox* m_separator;
    QLineEdit* m_separatorText;
    QComboBox* m_front;
    QComboBox* m_back;
    QCheckBox* m_header;
    QCheckBox* m_removesHtml;
    QCheckBox* m_readsHidden;
    QStandardItemModel* m_rows;
    QTableView* m_rowView;
};

} // namespace memorygame
