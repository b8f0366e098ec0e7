#include "memorygame/ui/chooser/custom_dialog.h"

#include "memorygame/session/wording.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QSpinBox>

namespace memorygame {

CustomDialog::CustomDialog(const BoardSpec& last, bool pairsOnly, QWidget* parent)
    : Dialog(tr("Custom game"), parent), m_groupSize(new QComboBox(this)), m_groups(new QSpinBox(this)),
      m_preview(new QSpinBox(this)) {
    QFormLayout* form = addForm();
    form->addRow(tr("Cards that &match:"), m_groupSize);
    form->addRow(tr("Number of &groups:"), m_groups);
    form->addRow(tr("&Preview in seconds:"), m_preview);
    m_summary = addText();
    m_groupSize->addItem(tr("Pairs"));
    if (pairsOnly) {
        m_groupSize->setAccessibleDescription(
            addText(tr("Triples and quads are off, because this deck's pairs have two different faces."))
                ->text());
    } else {
        m_groupSize->addItems({tr("Triples"), tr("Quads")});
    }
    addAcceptAndCancel(tr("Play"));

    m_groupSize->setCurrentIndex(
        std::min(last.groupSize - BoardSpec::minGroupSize, m_groupSize->count() - 1));
    m_groups->setMinimum(BoardSpec::minGroups);
    m_groups->setValue(last.groups);
    m_preview->setRange(0, static_cast<int>(BoardSpec::maxPreview.count()));
    m_preview->setValue(static_cast<int>(last.preview.count()));
    describeBoard();
    resizeWithinScreen({400, 0});

    connect(m_groupSize, &QComboBox::currentIndexChanged, this, &CustomDialog::describeBoard);
    connect(m_groups, &QSpinBox::valueChanged, this, &CustomDialog::describeBoard);
}

BoardSpec CustomDialog::board() const {
    return {m_groups->value(), m_groupSize->currentIndex() + BoardSpec::minGroupSize,
            std::chrono::seconds{m_preview->value()}};
}

void CustomDialog::describeBoard() {
    m_groups->setMaximum(BoardSpec::maxCards / board().groupSize);
    m_summary->setText(tr("%1 make %n card(s), in rows of %2.", nullptr, board().cards())
                           .arg(Wording::groups(board().groups, board().groupSize))
                           .arg(columnsFor(board().cards())));
}

} // namespace memorygame
