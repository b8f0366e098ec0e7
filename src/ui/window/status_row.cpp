#include "memorygame/ui/window/status_row.h"

#include "memorygame/play/furniture.h"
#include "memorygame/play/table.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/key_button.h"
#include "memorygame/ui/widgets/labels.h"

#include <QHBoxLayout>

namespace memorygame {

StatusRow::StatusRow(QWidget* parent)
    : QWidget(parent), m_lead(plainLabel({}, this)), m_earned(plainLabel({}, this)),
      m_matched(plainLabel({}, this)), m_ready(new KeyButton(tr("Ready"), this)),
      m_newGame(new KeyButton(tr("New game"), this)) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    m_ready->setDefault(true);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 2, 0);
    layout->setSpacing(0);
    layout->addWidget(m_lead);
    layout->addWidget(m_earned);
    layout->addWidget(m_matched);
    layout->addStretch();
    layout->addWidget(m_ready);
    layout->addWidget(m_newGame);
    m_earned->setContentsMargins(8, 0, 0, 0);
    m_matched->setContentsMargins(24, 0, 0, 0);

    m_countdown.setInterval(std::chrono::milliseconds{50});
    connect(&m_countdown, &QTimer::timeout, this, [this] { m_lead->setText(countdownText()); });
}

void StatusRow::refresh(const Table* table, const Furniture& furniture) {
    m_table = table;
    const TableState state = table ? table->state() : TableState();
    const bool preview = state.phase == Phase::Preview;
    if (preview && !state.untimedPreview && furniture.progress && !state.paused)
        m_countdown.start();
    else
        m_countdown.stop();
    showText(m_lead, table ? leadText(furniture) : QString());
    showText(m_earned, furniture.score && state.lastPoints > 0 ? tr("+%1").arg(state.lastPoints) : QString());
    showText(m_matched, table && furniture.progress && !preview
                            ? tr("Matched: %1 / %2").arg(state.matchedGroups).arg(table->terms().board.groups)
                            : QString());
    m_ready->setVisible(preview && state.untimedPreview && !state.paused);
    m_newGame->setVisible(furniture.progress);
    setVisible(furniture.progress || furniture.together || (table && table->terms().board.hasPreview()));
}

/// As high as its buttons even when they are hidden, so that the board never moves.
QSize StatusRow::sizeHint() const {
    return {0, m_newGame->sizeHint().height()};
}

QString StatusRow::leadText(const Furniture& furniture) const {
    const TableState& state = m_table->state();
    if (state.phase == Phase::Preview)
        return m_countdown.isActive() ? countdownText() : tr("Look at the cards");
    if (furniture.together && state.phase != Phase::Finished)
        return Wording::turn(m_table->terms().players, state.turn);
    if (furniture.score)
        return tr("Score: %1").arg(state.score);
    return furniture.moves ? tr("Moves: %1").arg(state.moves) : QString();
}

QString StatusRow::countdownText() const {
    const std::chrono::duration<double> left = m_table->waitLeft().value_or(Milliseconds{0});
    return tr("Look at the cards: %1 s").arg(Wording::tenths(left.count()));
}

} // namespace memorygame
