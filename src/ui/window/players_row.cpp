#include "memorygame/ui/window/players_row.h"

#include "memorygame/ui/game/game_controller.h"
#include "memorygame/ui/look/player_mark.h"
#include "memorygame/ui/look/theme.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/wording.h"

#include <QHBoxLayout>
#include <QPainter>

namespace memorygame {

class PlayerChip : public FittedLabel {
public:
    explicit PlayerChip(QWidget* parent) : FittedLabel(1, QFont::Normal, parent) {}

    void present(const QString& text, const PlayerMark& mark, bool active) {
        setText(text);
        if (mark != m_mark || active != m_active)
            update();
        m_mark = mark;
        m_active = active;
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setContentsMargins(height() * 5 / 6, 2, 5, 2); }

    void paintEvent(QPaintEvent* event) override {
        paintPlate();
        FittedLabel::paintEvent(event);
    }

private:
    void paintPlate() {
        const Theme& theme = themeOf(palette());
        const qreal side = height();
        const qreal inset = m_active ? 1.5 : 0.5;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_active ? theme.text : theme.outline, inset * 2));
        painter.setBrush(m_active ? theme.surface : theme.window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), side / 4, side / 4);
        m_mark.paint(painter, {side * 0.18, side * 0.2, side * 0.6, side * 0.6});
    }

    PlayerMark m_mark;
    bool m_active = false;
};

PlayersRow::PlayersRow(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(6, 0, 6, 2);
}

void PlayersRow::refresh(const GameController& controller, bool withCounts) {
    const QList<Player>& players = controller.dealt().players;
    const Game& game = controller.game();
    while (m_chips.size() > players.size())
        delete m_chips.takeLast();
    while (m_chips.size() < players.size()) {
        m_chips.append(new PlayerChip(this));
        layout()->addWidget(m_chips.last());
    }
    for (int seat = 0; seat < players.size(); ++seat) {
        m_chips[seat]->present(withCounts ? Wording::playerCount(players, seat, game.groupsTakenBy(seat))
                                          : Wording::playerName(players, seat),
                               PlayerMark::of(players, seat),
                               seat == controller.turn() && game.phase() != Phase::Finished);
    }
    setVisible(!players.isEmpty());
}

} // namespace memorygame
