#include "memorygame/ui/board/players_row.h"

#include "memorygame/paint/fitted_text.h"
#include "memorygame/paint/player_mark.h"
#include "memorygame/paint/theme.h"
#include "memorygame/session/wording.h"
#include "memorygame/table/seat_view.h"
#include "memorygame/ui/common/mirrored.h"
#include "memorygame/ui/common/sizes.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QPainter>

namespace memorygame {

/// Paints one player's mark, name and count. The label's own text is only for a screen reader.
class PlayerChip : public QLabel {
public:
    struct Look {
        QString name;
        QString count;
        PlayerMark mark;
        bool active = false;

        bool operator==(const Look&) const = default;
    };

    explicit PlayerChip(QWidget* parent) : QLabel(parent) {
        setTextFormat(Qt::PlainText);
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    }

    void present(const QString& text, const Look& look) {
        setText(text);
        if (std::exchange(m_look, look) != look)
            update();
    }

protected:
    void resizeEvent(QResizeEvent* /*event*/) override { setMaximumWidth(height() * 6); }

    void paintEvent(QPaintEvent* /*event*/) override {
        paintPlate();
        const int size = fontInfo().pixelSize();
        QRectF words = QRectF(rect()).adjusted(height() * 0.9, 1, -height() * 0.22, -1);
        QPainter painter(this);
        painter.setFont(pixelFont(size * 1.15, QFont::Bold));
        painter.drawText(mirroredIn(*this, words), Qt::AlignTrailing | Qt::AlignVCenter, m_look.count);
        words.setRight(words.right() - painter.fontMetrics().horizontalAdvance(m_look.count) - 2);
        FittedText(m_look.name, font(), words.size(), size)
            .paint(painter, mirroredIn(*this, words), startOf(*this));
    }

private:
    void paintPlate() {
        const Theme& theme = themeOf(palette());
        const qreal side = height();
        const qreal inset = m_look.active ? 1.5 : 0.5;
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(m_look.active ? theme.text : theme.outline, inset * 2));
        painter.setBrush(m_look.active ? theme.surface : theme.window);
        painter.drawRoundedRect(QRectF(rect()).adjusted(inset, inset, -inset, -inset), side / 4, side / 4);
        m_look.mark.paint(painter, mirroredIn(*this, {side * 0.18, side * 0.2, side * 0.6, side * 0.6}));
    }

    Look m_look;
};

PlayersRow::PlayersRow(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(4, 2, 4, 2);
    layout->addStretch();
}

void PlayersRow::refresh(const SeatView& view, bool withCounts) {
    const QList<Player>& players = view.terms.players;
    while (m_chips.size() > players.size())
        delete m_chips.takeLast();
    while (m_chips.size() < players.size()) {
        m_chips.append(new PlayerChip(this));
        qobject_cast<QBoxLayout*>(layout())->addWidget(m_chips.last(), 1);
    }
    for (int seat = 0; seat < players.size(); ++seat) {

        QString name = Wording::playerName(players, seat);
        if (const auto person = std::ranges::find(m_people, name, &Person::name); person != m_people.end())
            name.prepend(person->emoji + ' ');
        m_chips[seat]->present(withCounts ? Wording::playerCount(players, seat, view.taken[seat])
                                          : Wording::playerName(players, seat),
                               {name, withCounts ? QString::number(view.taken[seat]) : QString(),
                                PlayerMark::of(Wording::playerNames(players), seat),
                                seat == view.turn && view.phase != Phase::Finished});
    }
    setVisible(!players.isEmpty());
}

} // namespace memorygame
