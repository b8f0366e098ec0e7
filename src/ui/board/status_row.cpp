#include "memorygame/ui/board/status_row.h"

#include "memorygame/session/player_marks.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/board/choose_button.h"
#include "memorygame/ui/board/players_row.h"
#include "memorygame/ui/board/sound_button.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/path_view.h"
#include "memorygame/ui/common/silently.h"

#include <QGridLayout>

namespace memorygame {
namespace {

constexpr int pathColumn = 4;
constexpr int turnColumn = 5;
constexpr int playersColumn = 6;

} // namespace

StatusRow::StatusRow(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_user(session.user()), m_viewer(session.viewer()),
      m_layout(new QGridLayout(this)), m_choose(new ChooseButton(this)), m_lead(plainLabel({}, this)),
      m_earned(plainLabel({}, this)), m_matched(plainLabel({}, this)), m_path(new PathView(this)),
      m_turn(new PlayerPlate(this)), m_players(new PlayersRow(this)),
      m_ready(new KeyButton(tr("Ready"), this)), m_sound(new SoundButton(this)),
      m_newGame(new KeyButton(tr("New game"), this)) {
    m_ready->setDefault(true);
    m_layout->setContentsMargins({});
    m_layout->setSpacing(0);
    m_layout->setSizeConstraint(QLayout::SetNoConstraint);
    int column = 0;
    for (QWidget* part : QList<QWidget*>{m_choose, m_lead, m_earned, m_matched, m_path, m_turn, m_players,
                                         m_ready, m_sound, m_newGame})
        m_layout->addWidget(part, 0, column++);
    connect(&session, &Session::finished, this, &StatusRow::showPath);
    m_countdown.setInterval(std::chrono::milliseconds{50});
    connect(&m_countdown, &QTimer::timeout, this, [this] { m_lead->setText(countdownText()); });
}

KeyButton* StatusRow::chooseButton() const {
    return m_choose;
}

void StatusRow::showGame() {
    if (m_session.state() == Session::State::Dealing)
        return;
    const QList<Person> people = m_user.people().present();
    m_marks = marksOf(m_viewer.terms().players, people, m_viewer.terms().guests);
    m_choose->present(m_session.activity().kind(), m_viewer,
                      people.size() > 1 ? m_user.person().emoji : QString(), m_user.person().name);
}

void StatusRow::showPath() {
    const QList<JourneyStep> steps = m_session.activity().path();
    if (m_session.controls().path)
        m_path->present(
            stickersOf(steps.last(std::min(steps.size(), PathView::mostStones)), m_user.library()),
            steps.size(), m_user.person().emoji);
}

/// At the end, the plate is the winner's.
void StatusRow::showTurn() {
    const SeatView& view = m_viewer.view();
    const QList<Player>& players = view.terms.players;
    std::optional<int> seat = players.isEmpty() ? std::nullopt : std::optional(view.turn);
    QString name = seat ? Wording::playerName(players, *seat) : QString();
    if (seat && view.phase == Phase::Finished) {
        const Score score = Score::of(m_session.finishedGame());
        seat = m_session.controls().verdict ? score.winner() : std::nullopt;
        name = Wording::winner(score);
    }
    if (seat)
        m_turn->present(view.phase == Phase::Finished ? name : Wording::turn(players, *seat),
                        {name, {}, m_marks.value(*seat), true});
    m_turn->setVisible(seat.has_value());
}

void StatusRow::refresh() {
    const bool isDealt = m_session.state() != Session::State::Dealing;
    const VisibleControls controls = m_session.controls();
    const SeatView& view = m_viewer.view();
    const bool preview = view.phase == Phase::Preview;
    if (preview && !view.untimedPreview && controls.progress && !view.paused)
        m_countdown.start();
    else
        m_countdown.stop();

    showText(m_lead, isDealt ? leadText() : QString());
    showText(m_earned, controls.score && view.lastPoints > 0 ? tr("+%1").arg(view.lastPoints) : QString());
    showText(m_matched, isDealt && controls.progress && !preview && !controls.together && !controls.path
                            ? progressText()
                            : QString());
    m_path->setVisible(controls.path);
    showTurn();
    m_players->refresh(view, m_marks, controls.verdict);
    m_choose->setVisible(controls.chooser);
    m_sound->setVisible(!m_user.settings().locked);
    showChecked(*m_sound, !m_user.settings().muted);
    m_ready->setVisible(preview && view.untimedPreview && !view.paused);
    m_newGame->setVisible(controls.progress && !controls.path);
}

QSize StatusRow::arrange(int width) {
    const int size = fontInfo().pixelSize();
    const int players = static_cast<int>(m_viewer.terms().players.size());
    const bool waitsForReady = m_viewer.terms().board.hasPreview() && m_user.settings().untimedPreview;
    const VisibleControls controls = m_session.controls();
    if (!controls.chooser && !controls.score && !controls.path && players == 0 && !waitsForReady)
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
    const int wanted = size * (40 + players * 6);
    const bool ownLine = !m_players->isHidden() && width < wanted;
    placePlayers(ownLine);
    m_layout->activate();
    const int line = m_choose->minimumSizeHint().height();
    return {std::min(width, wanted), line + (ownLine ? m_players->sizeHint().height() : 0)};
}

void StatusRow::placePlayers(bool onOwnLine) {
    const int players = static_cast<int>(m_viewer.terms().players.size());
    m_layout->setColumnStretch(pathColumn, players == 0 ? 1 : 0);
    m_layout->setColumnStretch(turnColumn, players == 0 ? 0 : 3);
    m_layout->setColumnStretch(playersColumn, onOwnLine || m_players->isHidden() ? 0 : players + 1);
    if (onOwnLine == (m_layout->itemAtPosition(1, 0) != nullptr))
        return;
    m_layout->removeWidget(m_players);
    if (onOwnLine)
        m_layout->addWidget(m_players, 1, 0, 1, -1);
    else
        m_layout->addWidget(m_players, 0, playersColumn);
}

/// Leaves out the players, who can have a line of their own.
int StatusRow::widthNeeded() const {
    int width = m_choose->minimumSizeHint().width();
    for (const QWidget* part : QList<QWidget*>{m_lead, m_earned, m_matched, m_ready, m_sound, m_newGame})
        width += part->isHidden() ? 0 : part->sizeHint().width();
    return width;
}

QString StatusRow::leadText() const {
    const SeatView& view = m_viewer.view();
    const VisibleControls controls = m_session.controls();
    if (view.phase == Phase::Preview)
        return m_countdown.isActive() ? countdownText() : tr("Look at the cards");
    if (const auto rounds = m_session.activity().rounds(); rounds && controls.progress)
        return tr("Round %1").arg(rounds->round);
    if (controls.score)
        return tr("Score: %1").arg(view.score);
    return controls.moves ? tr("Moves: %1").arg(view.moves) : QString();
}

QString StatusRow::progressText() const {
    if (const auto rounds = m_session.activity().rounds())
        return tr("Done: %1 / %2").arg(rounds->done).arg(rounds->total);

    return tr("Matched: %1 / %2").arg(m_viewer.view().matchedGroups).arg(m_viewer.terms().board.groups);
}

QString StatusRow::countdownText() const {
    const std::chrono::duration<double> left = m_viewer.waitLeft().value_or(Milliseconds{0});
    return tr("Look at the cards: %1 s").arg(Wording::tenths(left.count()));
}

} // namespace memorygame
