#include "memorygame/ui/window/players_row.h"

#include "memorygame/paint/player_mark.h"
#include "memorygame/paint/theme.h"
#include "memorygame/play/table.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/labels.h"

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

void PlayersRow::refresh(const Table* table, bool withCounts) {
    const QList<Player> players = table ? table->terms().players : QList<Player>();
    while (m_chips.size() > players.size())
        delete m_chips.takeLast();
    while (m_chips.size() < players.size()) {
        m_chips.append(new PlayerChip(this));
        layout()->addWidget(m_chips.last());
    }
    for (int seat = 0; table && seat < players.size(); ++seat) {
        const TableState& state = table->state();
        m_chips[seat]->present(withCounts ? Wording::playerCount(players, seat, state.taken[seat])
                                          : Wording::playerName(players, seat),
                               PlayerMark::of(Wording::playerNames(players), seat),
                               seat == state.turn && state.phase != Phase::Finished);
    }
    setVisible(!players.isEmpty());
}

} // namespace memorygame
