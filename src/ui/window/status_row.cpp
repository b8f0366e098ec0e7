#include "memorygame/ui/window/status_row.h"

#include "memorygame/ui/game/game_controller.h"
#include "memorygame/ui/game/result.h"
#include "memorygame/ui/widgets/key_button.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/wording.h"

#include <QHBoxLayout>

#include <algorithm>

namespace memorygame {

StatusRow::StatusRow(const GameController& controller, QWidget* parent)
    : QWidget(parent), m_controller(controller), m_lead(plainLabel({}, this)), m_earned(plainLabel({}, this)),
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
    connect(&m_countdown, &QTimer::timeout, this, &StatusRow::showCountdown);
}

void StatusRow::refresh(const Furniture& furniture) {
    const Game& game = m_controller.game();
    const bool preview = game.phase() == Phase::Preview;
    const bool untimed = m_controller.dealt().untimedPreview;
    const auto lastMatch =
        std::find_if(game.moves().rbegin(), game.moves().rend(), std::mem_fn(&Move::matched));
    const bool earned = furniture.score && lastMatch != game.moves().rend();

    if (preview && !untimed && furniture.progress && !m_controller.isPaused()) {
        m_countdown.start();
        showCountdown();
    } else {
        m_countdown.stop();
        showText(m_lead, preview ? tr("Look at the cards") : leadText(furniture));
    }
    showText(m_earned, earned ? tr("+%1").arg(lastMatch->points) : QString());
    const QString matched =
        tr("Matched: %1 / %2").arg(game.board().matchedGroups()).arg(game.board().groupCount());
    showText(m_matched, furniture.progress && !preview ? matched : QString());
    m_ready->setVisible(preview && untimed && !m_controller.isPaused());
    m_newGame->setVisible(furniture.progress);
    setVisible(furniture.progress || furniture.together || game.rules().board.hasPreview());
}

/// As high as its buttons even when they are hidden, so that the board never moves.
QSize StatusRow::sizeHint() const {
    return {0, m_newGame->sizeHint().height()};
}

QString StatusRow::leadText(const Furniture& furniture) const {
    const Game& game = m_controller.game();
    if (furniture.together && game.phase() != Phase::Finished)
        return Wording::turn(m_controller.dealt().players, m_controller.turn());
    if (furniture.score)
        return tr("Score: %1").arg(game.score());
    return furniture.moves ? tr("Moves: %1").arg(game.board().moves()) : QString();
}

void StatusRow::showCountdown() {
    const std::chrono::duration<double> left = m_controller.previewLeft();
    showText(m_lead, tr("Look at the cards: %1 s").arg(Wording::tenths(left.count())));
}

} // namespace memorygame
