#include "memorygame/ui/dialogs/deal_dialog.h"

#include "memorygame/ui/command_line.h"
#include "memorygame/ui/session.h"

#include <QFormLayout>
#include <QLineEdit>

namespace memorygame {

DealDialog::DealDialog(Session& session, QWidget* parent)
    : Dialog(tr("Play deal number"), parent), m_session(session),
      m_number(new QLineEdit(QString::number(session.controller().dealt().deal), this)) {
    addForm()->addRow(tr("&Deal number:"), m_number);
    addText(tr("With the same mode and deck, a number gives everyone the same cards. A chosen deal sets no "
               "record."));
    addAcceptAndCancel(tr("Play"));
    m_number->selectAll();
    resizeWithinScreen({400, 0});
}

void DealDialog::accept() {
    const auto deal = parseDealNumber(m_number->text().trimmed());
    if (!deal) {
        showProblem(tr("A deal number is a whole number from 1 to 4294967295."));
        return;
    }
    Dialog::accept();
    m_session.newGame(deal);
}

} // namespace memorygame
