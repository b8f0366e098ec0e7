#include "memorygame/ui/chooser/deal_dialog.h"

#include "memorygame/session/dealer.h"

#include <QFormLayout>
#include <QLineEdit>

namespace memorygame {

DealDialog::DealDialog(DealNumber current, QWidget* parent)
    : Dialog(tr("Play deal number"), parent), m_number(new QLineEdit(QString::number(current), this)) {
    addForm()->addRow(tr("&Deal number:"), m_number);
    addText(tr("With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no "
               "record."));
    addAcceptAndCancel(tr("Play"));
    m_number->selectAll();
    resizeWithinScreen({400, 0});
}

std::optional<DealNumber> DealDialog::deal() const {
    return parseDealNumber(m_number->text().trimmed());
}

void DealDialog::accept() {
    if (deal())
        Dialog::accept();
    else
        showProblem(tr("A deal number is a whole number from 1 to 4294967295."));
}

} // namespace memorygame
