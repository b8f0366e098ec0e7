#pragma once

#include "memorygame/decks/import/table_choice.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QStandardItemModel;
class QTableView;

namespace memorygame {

/// Shows a table as it is in its file, and lets the player say how it is to be read.
class TablePicker : public QWidget {
    Q_OBJECT

public:
    explicit TablePicker(QWidget* parent);

    /// `chosen` is what the player has said so far. The rest of the view was guessed.
    void present(const TableView& view, const TableChoice& chosen);

signals:
    void changed(const memorygame::TableChoice& choice);

private:
    void connectControls();
    void change(const std::function<void(TableChoice&)>& change);
    void chooseSeparator();
    void showRows(const TableView& view, const QStringList& titles);

    TableChoice m_chosen;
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
    QTableView* m_table;
};

} // namespace memorygame
