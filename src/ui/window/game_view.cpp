#include "memorygame/ui/window/game_view.h"

#include "memorygame/ui/game/dealer.h"
#include "memorygame/ui/look/face_painter.h"
#include "memorygame/ui/session.h"
#include "memorygame/ui/widgets/board_view.h"
#include "memorygame/ui/window/curtain.h"
#include "memorygame/ui/window/footer.h"
#include "memorygame/ui/window/players_row.h"
#include "memorygame/ui/window/status_row.h"
#include "memorygame/ui/wording.h"

#include <QApplication>
#include <QPainter>
#include <QVBoxLayout>

namespace memorygame {
namespace {

/// From the whole deal, so that the room kept for a caption says nothing about any one card.
qsizetype longestCaption(const GameRecord& record) {
    constexpr qsizetype alwaysFits = 40;
    qsizetype longest = 0;
    for (const QString& name : record.names)
        longest = std::max(longest, name.size());
    return longest > alwaysFits ? longest * record.board.groupSize : 0;
}

} // namespace

GameView::GameView(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_controller(session.controller()),
      m_status(new StatusRow(m_controller, this)), m_players(new PlayersRow(this)),
      m_board(new BoardView(this)), m_footer(new Footer(this)), m_curtain(new Curtain(this)) {
    m_board->setAccessibleDescription(tr("Find the cards that match. Arrow keys move, Space turns a card, "
                                         "S repeats the last move, and F1 lists all keys."));
    m_curtain->hide();
    auto* layout = new QVBoxLayout(this);
    layout->setSpacing(4);
    layout->setSizeConstraint(QLayout::SetNoConstraint);
    layout->addWidget(m_status);
    layout->addWidget(m_players);
    layout->addWidget(m_board, 1);
    layout->addWidget(m_footer);

    connect(&m_controller, &GameController::began, this, &GameView::beginGame);
    connect(&m_controller, &GameController::changed, this, &GameView::refresh);
    connect(&session, &Session::settingsChanged, this, &GameView::refresh);
    connect(&session, &Session::noticeAdded, this, &GameView::refreshFooter);
    connect(&session, &Session::rankFound, this, &GameView::refreshFooter);
    connect(&session, &Session::picturesProgressed, m_curtain, &Curtain::setProgress);
    connect(m_board, &BoardView::cardVisited, this, [this] {
        if (m_controller.game().phase() != Phase::Finished) // the result has no caption
            refreshFooter();
    });
    connect(m_board, &BoardView::resized, this, [this] {
        m_curtain->setGeometry(m_board->geometry());
        refreshFooter();
    });
    connectInput();
}

void GameView::connectInput() {
    connect(m_board, &BoardView::cardPressed, &m_controller, &GameController::press);
    connect(m_board, &BoardView::backgroundPressed, &m_controller, &GameController::closeHeldMiss);
    connect(m_curtain->button(), &KeyButton::clicked, this, &GameView::pressCurtainButton);
    connect(m_status->readyButton(), &KeyButton::clicked, &m_controller, &GameController::endPreview);
    connect(m_footer->reviewButton(), &KeyButton::clicked, this, &GameView::reviewRequested);
    for (KeyButton* button : {m_status->newGameButton(), m_footer->playAgainButton()})
        connect(button, &KeyButton::clicked, this, [this] { m_session.newGame(); });
}

void GameView::beginGame() {
    m_board->setCardCount(m_controller.dealt().board.cards());
    QWidget* previous = m_board->cards().last();
    for (QWidget* next : {m_curtain->button(), m_status->readyButton(), m_footer->playAgainButton(),
                          m_status->newGameButton(), m_footer->reviewButton()})
        setTabOrder(std::exchange(previous, next), next);
    m_refocus = true;
    refresh();
    // After the board has been drawn, and before anyone can have pressed a card.
    QTimer::singleShot(std::chrono::milliseconds{60}, this, &GameView::warmUpFonts);
}

/// The focus is moved before anything is hidden, or Qt would move it on to New game.
void GameView::refresh() {
    refreshCards();
    refreshCover();
    m_status->refresh(furniture());
    m_players->refresh(m_controller, furniture().verdict);
    fitAroundBoard();
    refreshFooter();
}

void GameView::refreshCards() {
    const Game& game = m_controller.game();
    const GameRecord& record = m_controller.dealt();
    for (Position position = 0; position < record.board.cards(); ++position) {
        const std::optional<int> owner = m_controller.isPaused() ? std::nullopt : game.owner(position);
        CardLook look{.matched = owner.has_value(), .markedBack = record.mode->panel == Panel::BoardAlone};
        look.face = m_controller.visibleFace(position);
        if (look.face)
            look.picture = m_session.pictures().image(*look.face);
        if (owner && !record.players.isEmpty())
            look.owner = PlayerMark::of(record.players, *owner);
        m_board->showCard(position, look,
                          look.owner ? Wording::playerName(record.players, look.owner->seat) : QString());
    }
}

void GameView::refreshCover() {
    const GameRecord& record = m_controller.dealt();
    if (cover() == Cover::None) {
        const bool readyHasGone =
            focusWidget() == m_status->readyButton() && m_controller.game().phase() != Phase::Preview;
        m_board->setEnabled(true);
        if (std::exchange(m_refocus, false) || readyHasGone)
            m_board->currentCard()->setFocus();
        m_curtain->hide();
        return;
    }
    if (cover() == Cover::Loading) {
        const bool online = m_session.setup().deck.startsWith(GiphySearch::idPrefix);
        m_curtain->present(tr("Getting the cards"), online ? tr("Powered by GIPHY") : QString(),
                           tr("Play with emoji instead"), online);
    } else if (cover() == Cover::Paused) {
        m_curtain->present(tr("Paused"), tr("The cards will wait for you."), tr("Resume"), false);
    } else {
        const QString look = m_session.settings().untimedPreview
                                 ? tr("Look at them for as long as you like.")
                                 : tr("You get %n second(s) to look at them.", nullptr,
                                      static_cast<int>(record.board.preview.count()));
        m_curtain->present(
            Wording::title(*record.mode),
            Wording::sentences({Wording::groups(record.board.groups, record.board.groupSize), look}),
            tr("Start"), false);
    }
    m_curtain->button()->setFocus();
    m_board->setEnabled(false);
    m_refocus = true;
}

void GameView::refreshFooter() {
    if (m_board->cards().isEmpty())
        return;
    const QString notices = m_session.notices().join(' ');
    if (m_controller.game().phase() == Phase::Finished) {
        const Result result =
            furniture().verdict ? resultOf(m_controller.snapshot(), m_session.rank()) : Result();
        m_footer->showResult(result, furniture(), notices);
    } else if (const QString text = caption(); !text.isEmpty()) {
        m_footer->showMessage(text);
    } else {
        m_footer->showMessage(notices.isEmpty() ? hint() : notices);
    }
}

/// Scales the text with the window, and keeps the rows near the board in a wide one.
void GameView::fitAroundBoard() {
    constexpr int smallestText = 14;
    constexpr int largestText = 26;
    const int usual = std::max(smallestText, QFontInfo(QApplication::font()).pixelSize());
    QFont scaled;
    scaled.setPixelSize(std::max(usual, std::min({width() / 36, height() / 42, largestText})));
    setFont(scaled);

    const GameRecord& record = m_controller.dealt();
    const int line = fontMetrics().height();
    const QSize room(width(), height() - line * 8);
    const int wanted =
        std::max(cellSize(room, record.board.cards()).width() * columnsFor(record.board.cards()),
                 scaled.pixelSize() * 34);
    const int side = std::max(line / 2, (width() - wanted) / 2);
    layout()->setContentsMargins(side, line / 3, side, line / 3);
    m_footer->reserveRoom(furniture(), longestCaption(record), record.deck.startsWith(GiphySearch::idPrefix));
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    if (!m_board->cards().isEmpty())
        fitAroundBoard();
}

void GameView::pressCurtainButton() {
    if (cover() == Cover::Loading)
        m_session.dealEmojiInstead();
    else if (cover() == Cover::Start)
        m_controller.startPreview();
    else if (m_controller.isPausedByPlayer())
        m_controller.togglePause();
}

/// Loading a font at a new size takes longer than all the rest of a flip.
void GameView::warmUpFonts() {
    QImage scrap(1, 1, QImage::Format_ARGB32_Premultiplied);
    scrap.setDevicePixelRatio(devicePixelRatio());
    QPainter painter(&scrap);
    if (const Face face = facesOf(m_controller.dealt()).first(); face.kind != Face::Kind::Picture)
        paintFace(painter, cardRect(m_board->currentCard()->size()), face, {});
}

Furniture GameView::furniture() const {
    return Furniture::of(m_controller.dealt(), m_session.settings().justPlay);
}

GameView::Cover GameView::cover() const {
    if (m_controller.origin() == Origin::Placeholder)
        return Cover::Loading;
    if (m_controller.game().phase() == Phase::Waiting)
        return Cover::Start;
    return m_controller.isPaused() ? Cover::Paused : Cover::None;
}

/// The open cards in full if one is cut short, or else the card that the player is at if that one is.
QString GameView::caption() const {
    QList<const CardButton*> cards;
    for (const Position position : m_controller.game().board().openCards())
        cards.append(m_board->cards().at(position));
    if (std::none_of(cards.cbegin(), cards.cend(), std::mem_fn(&CardButton::isCut))) {
        if (!m_board->visitedCard()->isCut())
            return {};
        cards = {m_board->visitedCard()};
    }
    QStringList texts;
    for (const CardButton* card : std::as_const(cards))
        texts.append(card->look().face.value().name.simplified());
    return texts.join('\n');
}

QString GameView::hint() const {
    const Move* move = m_controller.lastJudgedMove();
    if (cover() != Cover::None || m_controller.game().phase() == Phase::Preview)
        return {};
    if (m_controller.isComputerWaiting())
        return tr("Press Space or click to go on.");
    if (!furniture().progress)
        return {};
    if (m_controller.isMissHeld())
        return tr("No match. Press a card to go on.");
    if (!move)
        return tr("Turn %n card(s) at a time, and find those that match.", nullptr,
                  m_controller.dealt().board.groupSize);
    const bool movedOn = m_controller.game().flips().back().position != move->positions.back();
    return move->matched && !movedOn ? tr("A match!") : QString();
}

} // namespace memorygame
