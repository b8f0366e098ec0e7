#pragma once

#include "memorygame/import/reading.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLineEdit;
class QListWidget;
class QTableView;

namespace memorygame {

class FileRowsModel;

/// Shows rows as they are in their file, and lets the player say how to read them.
class ColumnPicker : public QWidget {
    Q_OBJECT

public:
    explicit ColumnPicker(QWidget* parent);

    /// `chosen` is what the player has said so far. The rest of the view was guessed.
    void present(const RowsPreview& view, const ReadOptions& chosen);
    /// Whether the file waits for an encoding. If so, chooseEncoding() takes the one that is marked.
    [[nodiscard]] bool needsEncoding() const;
    void chooseEncoding();

signals:
    void said(const QString& text);
    void changed(const memorygame::ReadOptions& choice);

protected:
    bool eventFilter(QObject* rows, QEvent* event) override;

private:
    void connectControls();
    void chooseSeparator();
    void chooseHeader(bool hasHeader);
    void markRow(const QModelIndex& cell);
    void showSheets(const RowsPreview& view);
    void showEncodings(const RowsPreview& view);
    void showColumns(const RowsPreview& view);

    ReadOptions m_chosen;
    QFormLayout* m_form;
    QListWidget* m_encodings;
    QComboBox* m_sheet;
    QCheckBox* m_everySheet;
    QComboBox* m_separator;
    QLineEdit* m_separatorText;
    QComboBox* m_front;
    QComboBox* m_back;
    QComboBox* m_part;
    QCheckBox* m_header;
    QCheckBox* m_removesHtml;
    QCheckBox* m_readsHidden;
    FileRowsModel* m_rows;
    QWidget* m_table;
    QTableView* m_rowView;
};

} // namespace memorygame
