#include "memorygame/ui/decks/draft_view.h"

#include "memorygame/ui/common/dialog.h"
#include "memorygame/ui/common/text_delegate.h"
#include "memorygame/ui/decks/draft_model.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QMimeData>

namespace memorygame {
namespace {

bool clipboardIsOneText() {
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data)
        return false;
    const QString text = data->text().trimmed();
    return !text.isEmpty() && !text.contains('\n') && !text.contains('\t') && !data->hasUrls();
}

} // namespace

class DraftView::Typist : public TextDelegate {
public:
    explicit Typist(DraftView* rowView) : TextDelegate(rowView), m_rowView(rowView) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        const qsizetype number = m_rowView->m_model->entryAt(index.row()) + 1;
        field->setAccessibleName(
            (index.column() == 0 ? DraftView::tr("Front of card %1") : DraftView::tr("Back of card %1"))
                .arg(number));
        connect(field, &QLineEdit::textEdited, m_rowView, &DraftView::typed);
        m_rowView->m_field = field;
        return field;
    }

    /// Keeps what is being typed, because the view refreshes a cell whenever its neighbours change.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (!qobject_cast<QLineEdit*>(editor)->isModified())
            TextDelegate::setEditorData(editor, index);
    }

    /// Writes only changed text, or merely passing through a cell would flatten its line breaks.
    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (const QString text = qobject_cast<QLineEdit*>(editor)->text();
            text != index.data(Qt::EditRole).toString())
            model->setData(index, text);
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        const auto* field = qobject_cast<QLineEdit*>(editor);
        if (field && event->type() == QEvent::KeyPress &&
            m_rowView->handleTypingKey(*static_cast<QKeyEvent*>(event),
                                       field->isUndoAvailable() || field->isRedoAvailable()))
            return true;
        return TextDelegate::eventFilter(editor, event);
    }

private:
    DraftView* m_rowView;
};

DraftView::DraftView(DraftModel* model, QWidget* parent) : QTableView(parent), m_model(model) {
    setUpRowView(*this, model, tr("Cards"));
    setAccessibleDescription(tr("Type, and press Tab or Enter for the next side. Escape cancels, and Delete "
                                "on a front removes its card."));
    setItemDelegate(new Typist(this));
    setSelectionBehavior(SelectItems);
    setSelectionMode(ExtendedSelection);
    // Not SelectedClicked: that waits for a second click, and drops what is typed meanwhile.
    setEditTriggers(AnyKeyPressed | EditKeyPressed | DoubleClicked);
    setShowGrid(true);
    setWordWrap(false);
    setIconSize({Thumbnails::side, Thumbnails::side});
    verticalHeader()->show();
    verticalHeader()->setHighlightSections(false);
    verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    verticalHeader()->setDefaultSectionSize(std::max(Thumbnails::side + 4, fontMetrics().height() * 3 / 2));
    horizontalHeader()->setSectionResizeMode(DraftModel::noteColumn, QHeaderView::Fixed);
    horizontalHeader()->resizeSection(DraftModel::noteColumn, fontMetrics().horizontalAdvance("≈ 20000 "));
}

void DraftView::finishTyping() {
    if (QWidget* field = std::exchange(m_field, nullptr); field && state() == EditingState) {
        commitData(field);
        closeEditor(field, QAbstractItemDelegate::NoHint);
    }
}

std::optional<QString> DraftView::textBeingTyped() const {
    return m_field && state() == EditingState && m_field->isModified() ? std::optional(m_field->text())
                                                                       : std::nullopt;
}

void DraftView::goTo(qsizetype entry, int column) {
    selectionModel()->setCurrentIndex(m_model->index(m_model->rowOf(entry), column),
                                      QItemSelectionModel::ClearAndSelect);
    scrollTo(currentIndex());
}

/// Goes by selection ranges, because asking for each index takes quadratic time.
QList<qsizetype> DraftView::selectedEntries() const {
    QList<bool> selected(m_model->rowCount({}));
    const QItemSelection cells = hasSeveralCellsSelected() ? selectionModel()->selection()
                                                           : QItemSelection(currentIndex(), currentIndex());
    for (const QItemSelectionRange& range : cells)
        std::fill(selected.begin() + range.top(), selected.begin() + range.bottom() + 1, true);
    QList<qsizetype> entries;
    for (int row = 0; row < m_model->cardsShown(); ++row) {
        if (selected[row])
            entries.append(m_model->entryAt(row));
    }
    return entries;
}

bool DraftView::hasSeveralCellsSelected() const {
    const QItemSelection selection = selectionModel()->selection();
    return selection.size() > 1 ||
           (!selection.isEmpty() && selection.first().topLeft() != selection.first().bottomRight());
}

void DraftView::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste))
        emit pasteRequested();
    else if (event->matches(QKeySequence::Copy) && hasSeveralCellsSelected())
        copy();
    else if (event->matches(QKeySequence::Delete) && currentIndex().column() == 1 &&
             !hasSeveralCellsSelected())
        m_model->setData(currentIndex(), QString(), Qt::EditRole);
    else if (event->matches(QKeySequence::Delete))
        emit removeRequested();
    else if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) &&
             event->modifiers().testFlag(Qt::ControlModifier))
        event->ignore();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        edit(currentIndex(), AllEditTriggers, nullptr);
    else
        QTableView::keyPressEvent(event);
}

/// Qt opens the cell for text that comes finished, as a dead key's does, but does not pass the text on.
void DraftView::inputMethodEvent(QInputMethodEvent* event) {
    const bool startsCell =
        state() != EditingState && !event->commitString().isEmpty() && event->preeditString().isEmpty();
    if (startsCell && edit(currentIndex(), AllEditTriggers, nullptr))
        QCoreApplication::sendEvent(m_field, event);
    else
        QTableView::inputMethodEvent(event);
}

bool DraftView::handleTypingKey(const QKeyEvent& key, bool isModified) {
    const bool isEnter = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    const bool pastes = key.matches(QKeySequence::Paste) && !clipboardIsOneText();
    const bool undoes = !isModified && key.matches(QKeySequence::Undo);
    const bool redoes = !isModified && key.matches(QKeySequence::Redo);
    if (!isEnter && key.key() != Qt::Key_Tab && key.key() != Qt::Key_Backtab && !pastes && !undoes && !redoes)
        return false;
    finishTyping();
    const int step = key.key() == Qt::Key_Backtab || key.modifiers().testFlag(Qt::ShiftModifier) ? -1 : 1;
    const bool skipsBack =
        isEnter && currentIndex().column() == 0 && m_model->isLonePhoto(currentIndex().row());
    if (pastes)
        emit pasteRequested();
    else if (undoes)
        emit undoRequested();
    else if (redoes)
        emit redoRequested();
    else
        typeNext(skipsBack ? step * 2 : step);
    return true;
}

/// Copies whole cards, in the form that a spreadsheet pastes.
void DraftView::copy() const {
    const auto cell = [this](qsizetype entry, int column) {
        QString text = m_model->index(m_model->rowOf(entry), column).data(Qt::EditRole).toString();
        return text.contains('\n') || text.startsWith('"') ? '"' + text.replace('"', "\"\"") + '"' : text;
    };
    QString rows;
    for (const qsizetype entry : selectedEntries())
        rows += cell(entry, 0) + '\t' + cell(entry, 1) + '\n';
    QGuiApplication::clipboard()->setText(rows);
}

/// Typing stops at the first card's front, and at the empty row's back.
void DraftView::typeNext(int step) {
    const int place = currentIndex().row() * 2 + currentIndex().column() + step;
    if (const QModelIndex next = m_model->index(place / 2, place % 2); next.isValid()) {
        selectionModel()->setCurrentIndex(next, QItemSelectionModel::ClearAndSelect);
        if (edit(next, AllEditTriggers, nullptr))
            emit typingMoved(m_field->accessibleName());
    }
}

} // namespace memorygame
