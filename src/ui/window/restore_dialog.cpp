#include "memorygame/ui/window/restore_dialog.h"

#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QPushButton>
#include <QStandardItemModel>
#include <QTableView>

namespace memorygame {

RestoreDialog::RestoreDialog(QWidget* parent)
    : Dialog(tr("Restore"), parent), m_model(new QStandardItemModel(this)),
      m_rowView(makeRowView(m_model, tr("What can be restored"), this)) {
    addText(tr("Deleted decks, decks as they were before a change, cleared scores and removed people are "
               "kept for %n day(s).",
               nullptr, disk::Retention::days));
    m_model->setHorizontalHeaderLabels({tr("Name"), tr("What"), tr("When")});
    m_rowView->setEditTriggers(QAbstractItemView::NoEditTriggers);
    QHeaderView* rows = m_rowView->verticalHeader();
    rows->setMinimumSectionSize(rows->defaultSectionSize());
    rows->setSectionResizeMode(QHeaderView::ResizeToContents); // so that cells wrap
    content()->addWidget(m_rowView, 1);
    m_empty = addText();
    m_empty->hide();

    QPushButton* restoreButton = addButton(tr("&Restore"), [this] { restore(); });
    addButton(tr("&Delete for good…"), [this] { askToRemove(); });
    addClose();
    restoreButton->setDefault(true);
    resizeWithinScreen({760, 480});
    connect(m_rowView, &QTableView::doubleClicked, this, &RestoreDialog::restore);
}

void RestoreDialog::request(const Change& change) {
    m_busy = true;
    emit changeRequested(change);
}

void RestoreDialog::showOutcome(const Restorable::Outcome& outcome, const QList<Restorable>& items) {
    m_busy = false;
    showProblem(outcome.text);
    if (outcome.succeeded || m_items.isEmpty()) // after a failure, the same row is ready for another try
        showItems(items);
}

void RestoreDialog::showItems(const QList<Restorable>& items) {
    m_items = items;
    m_model->setRowCount(0);
    for (const Restorable& item : items) {
        m_model->appendRow({new QStandardItem(item.title), new QStandardItem(item.detail),
                            new QStandardItem(Wording::dateAndTime(item.since))});
    }
    m_rowView->selectRow(0);
    showText(m_empty, items.isEmpty() ? tr("There is nothing to restore.") : QString());
    announce(m_empty->text());
}

std::optional<Restorable> RestoreDialog::chosen() {
    announce(m_empty->text());
    if (m_busy || m_items.isEmpty())
        return std::nullopt;
    return m_items.at(std::max(0, m_rowView->currentIndex().row()));
}

void RestoreDialog::restore() {
    if (const auto item = chosen())
        request(item->restore);
}

void RestoreDialog::askToRemove() {
    if (const auto item = chosen()) {
        ask(this, tr("Delete “%1” (%2) for good? This cannot be undone.").arg(item->title, item->detail),
            {{tr("&Delete for good"), [this, item] { request(item->removeForGood); }}});
    }
}

} // namespace memorygame
