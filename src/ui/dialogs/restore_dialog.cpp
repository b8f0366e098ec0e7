#include "memorygame/ui/dialogs/restore_dialog.h"

#include "memorygame/disk/background.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace memorygame {

RestoreDialog::RestoreDialog(DeckLibrary library, HistoryFile history, People people, QWidget* parent)
    : Dialog(tr("Restore"), parent), m_library(std::move(library)), m_history(std::move(history)),
      m_people(std::move(people)), m_model(new QStandardItemModel(this)),
      m_table(makeTable(m_model, tr("What can be restored"), this)) {
    addText(tr("Deleted decks, decks as they were before a change, cleared scores and removed people are "
               "kept for %n day(s).",
               nullptr, disk::Keeping::days));
    m_model->setHorizontalHeaderLabels({tr("Name"), tr("What"), tr("When")});
    m_table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QHeaderView* rows = m_table->verticalHeader();
    rows->setMinimumSectionSize(rows->defaultSectionSize());
    rows->setSectionResizeMode(QHeaderView::ResizeToContents); // so that cells wrap
    content()->addWidget(m_table, 1);
    m_empty = addText();
    m_empty->hide();

    QPushButton* restoreButton = addButton(tr("&Restore"), [this] { restore(); });
    addButton(tr("&Delete for good…"), [this] { askToRemove(); });
    addClose();
    restoreButton->setDefault(true);
    resizeWithinScreen({760, 480});
    connect(m_table, &QTableView::doubleClicked, this, &RestoreDialog::restore);
    apply([] { return Restorable::Outcome(); });
}

void RestoreDialog::apply(const Change& change) {
    m_busy = true;
    const auto work = [change, library = m_library, history = m_history, people = m_people](const Progress&) {
        const Restorable::Outcome outcome = change();
        return std::pair(outcome, findRestorable(library, history, people));
    };
    whenDone(inBackground(work), this, [this](const auto& result) {
        m_busy = false;
        showProblem(result.first.text);
        // After a failure, the same row is ready for another try.
        if (result.first.succeeded || m_items.isEmpty())
            showItems(result.second);
    });
}

void RestoreDialog::showItems(const QList<Restorable>& items) {
    m_items = items;
    m_model->setRowCount(0);
    for (const Restorable& item : items) {
        m_model->appendRow({new QStandardItem(item.title), new QStandardItem(item.detail),
                            new QStandardItem(Wording::dateAndTime(item.since))});
    }
    m_table->selectRow(0);
    showText(m_empty, items.isEmpty() ? tr("There is nothing to restore.") : QString());
    announce(m_empty->text());
}

std::optional<Restorable> RestoreDialog::chosen() {
    announce(m_empty->text());
    if (m_busy || m_items.isEmpty())
        return std::nullopt;
    return m_items.at(std::max(0, m_table->currentIndex().row()));
}

void RestoreDialog::restore() {
    if (const auto item = chosen())
        apply(item->restore);
}

void RestoreDialog::askToRemove() {
    if (const auto item = chosen()) {
        confirm(this, tr("Delete “%1” (%2) for good? This cannot be undone.").arg(item->title, item->detail),
                tr("&Delete for good"), [this, item] { apply(item->removeForGood); });
    }
}

} // namespace memorygame
