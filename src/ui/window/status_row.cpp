#include "memorygame/ui/window/status_row.h"

#include "memorygame/play/host.h"
#include "memorygame/play/practice.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/labels.h"
#include "memorygame/ui/widgets/silently.h"
#include "memorygame/ui/window/choose_button.h"
#include "memorygame/ui/window/players_row.h"
#include "memorygame/ui/window/sound_button.h"

#include <QGridLayout>

namespace memorygame {
namespace {

constexpr int playersColumn = 4;

} // namespace

StatusRow::StatusRow(const Host& host, QWidget* parent)
    : QWidget(parent), m_host(host), m_layout(new QGridLayout(this)), m_choose(new ChooseButton(this)),
      m_lead(plainLabel({}, this)), m_earned(plainLabel({}, this)), m_matched(plainLabel({}, this)),
      m_players(new PlayersRow(this)), m_ready(new KeyButton(tr("Ready"), this)),
      m_sound(new SoundButton(this)), m_newGame(new KeyButton(tr("New game"), this)) {
    m_ready->setDefault(true);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    int column = 0;
    for (QWidget* part :
         QList<QWidget*>{m_choose, m_lead, m_earned, m_matched, m_players, m_ready, m_sound, m_newGame})
        m_layout->addWidget(part, 0, column++);
    m_layout->setColumnStretch(playersColumn, 1);
    m_countdown.setInterval(std::chrono::milliseconds{50});
    connect(&m_countdown, &QTimer::timeout, this, [this] { m_lead->setText(countdownText()); });
}

KeyButton* StatusRow::chooseButton() const {
    return m_choose;
}

void StatusRow::showGame() {
    if (const Table* table = m_host.table()) {
        const QList<Person> people = m_host.people().present();
        const bool hasCompany = people.size() > 1;
        m_players->setPeople(people);
        m_choose->present(table->terms(), hasCompany ? m_host.person().emoji : QString(),
                          m_host.person().name);
    }
}

void StatusRow::refresh() {
    const Table* table = m_host.table();
    const Furniture furniture = m_host.furniture();
    const TableState state = table ? table->state() : TableState();
    const bool preview = state.phase == Phase::Preview;
    if (preview && !state.untimedPreview && furniture.progress && !state.paused)
        m_countdown.start();
    else
        m_countdown.stop();

    showText(m_lead, table ? leadText() : QString());
    showText(m_earned, furniture.score && state.lastPoints > 0 ? tr("+%1").arg(state.lastPoints) : QString());
    showText(m_matched, table && furniture.progress && !preview ? progressText() : QString());
    m_players->refresh(table, furniture.verdict);
    m_choose->setVisible(!m_host.isLocked());
    m_sound->setVisible(!m_host.isLocked());
    showChecked(*m_sound, !m_host.settings().muted);
    m_ready->setVisible(preview && state.untimedPreview && !state.paused);
    m_newGame->setVisible(furniture.progress);
}

QSize StatusRow::arrange(int width) {
    const Table* table = m_host.table();
    const int size = fontInfo().pixelSize();
    const int players = table ? static_cast<int>(table->terms().players.size()) : 0;
    const bool waitsForReady = table && table->terms().board.hasPreview() && m_host.settings().untimedPreview;
    if (m_host.isLocked() && players == 0 && !waitsForReady)
        return {0, 0};

    const int gap = width > size * 40 ? size : size / 3;
    for (const auto& [label, before, after] :
         {std::tuple{m_lead, gap, 0}, {m_earned, size / 3, 0}, {m_matched, gap + size / 3, gap}})
        label->setContentsMargins(isRightToLeft() ? after : before, 0, isRightToLeft() ? before : after, 0);
    // In a narrow window the score, or the players' own counts, must do.
    for (QLabel* label : {m_earned, m_matched}) {
        if (widthNeeded() > width - size)
            label->hide();
    }
    const int wanted = size * (40 + players * 10);
    const bool ownLine = players > 0 && width < wanted;
    if (ownLine != (m_layout->itemAtPosition(1, 0) != nullptr)) {
        m_layout->removeWidget(m_players);
        if (ownLine)
            m_layout->addWidget(m_players, 1, 0, 1, -1);
        else
            m_layout->addWidget(m_players, 0, playersColumn);
    }
    m_layout->activate();
    const int line = m_choose->minimumSizeHint().height();
    return {ownLine ? size * 40 : wanted, line + (ownLine ? m_players->sizeHint().height() : 0)};
}

/// Without the players, who can have a line of their own.
int StatusRow::widthNeeded() const {
    int width = m_choose->minimumSizeHint().width();
    for (const QWidget* part : QList<QWidget*>{m_lead, m_earned, m_matched, m_ready, m_sound, m_newGame})
        width += part->isHidden() ? 0 : part->sizeHint().width();
    return width;
}

QString StatusRow::leadText() const {
    const Table& table = *m_host.table();
    const TableState& state = table.state();
    const Furniture furniture = m_host.furniture();
    if (state.phase == Phase::Preview)
        return m_countdown.isActive() ? countdownText() : tr("Look at the cards");
    if (furniture.together && state.phase != Phase::Finished)
        return Wording::turn(table.terms().players, state.turn);
    if (m_host.practice() && furniture.progress)
        return tr("Round %1").arg(m_host.practice()->round());
    if (furniture.score)
        return tr("Score: %1").arg(state.score);
    return furniture.moves ? tr("Moves: %1").arg(state.moves) : QString();
}

QString StatusRow::progressText() const {
    if (const Practice* practice = m_host.practice())
        return tr("Done: %1 / %2").arg(practice->lesson().done()).arg(practice->lesson().size());
    const Table& table = *m_host.table();
    return tr("Matched: %1 / %2").arg(table.state().matchedGroups).arg(table.terms().board.groups);
}

QString StatusRow::countdownText() const {
    const std::chrono::duration<double> left = m_host.table()->waitLeft().value_or(Milliseconds{0});
    return tr("Look at the cards: %1 s").arg(Wording::tenths(left.count()));
}

} // namespace memorygame
