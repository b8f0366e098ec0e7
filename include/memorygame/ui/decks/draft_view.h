#pragma once

#include <QPointer>
#include <QTableView>

#include <optional>

class QLineEdit;

namespace memorygame {

class DraftModel;

/// The editor's rows. Typing flows as in a spreadsheet: Tab or Enter goes on to the back, then to the next
/// row. After a photo's name, Enter skips the back. When nothing is being typed, Tab leaves the view.
class DraftView : public QTableView {
    Q_OBJECT

public:
    DraftView(DraftModel* model, QWidget* parent);

    /// Ends any typing, and keeps what was typed.
    void finishTyping();
    /// The current cell's text, if it has been changed and is not yet in the draft.
    [[nodiscard]] std::optional<QString> textBeingTyped() const;
    void goTo(qsizetype entry, int column);
    /// In ascending order. A single selection is the current cell, which some keys move without selecting it.
    [[nodiscard]] QList<qsizetype> selectedEntries() const;
    [[nodiscard]] bool hasSeveralCellsSelected() const;

signals:
    /// What is being typed has changed, and is not yet in the draft.
    void typed(const QString& text);
    /// A screen reader does not find the field in a cell, so it must be told.
    void typingMoved(const QString& place);
    void pasteRequested();
    void removeRequested();
    /// Emitted for the Undo and Redo keys when a cell's field has no history of its own.
    void undoRequested();
    void redoRequested();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void inputMethodEvent(QInputMethodEvent* event) override;

private:
    class Typist;

    /// Returns whether it has dealt with the key.
    bool handleTypingKey(const QKeyEvent& key, bool isModified);
    void copy() const;
    void typeNext(int step);

    DraftModel* m_model;
    QPointer<QLineEdit> m_field;
};

} // namespace memorygame
