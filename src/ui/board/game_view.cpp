#include "memorygame/ui/board/game_view.h"

#include "memorygame/engine/deal.h"
#include "memorygame/paint/theme.h"
#include "memorygame/session/result.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/board/arrangement.h"
#include "memorygame/ui/board/board_view.h"
#include "memorygame/ui/board/celebration.h"
#include "memorygame/ui/board/curtain.h"
#include "memorygame/ui/board/footer.h"
#include "memorygame/ui/board/lock_button.h"
#include "memorygame/ui/board/magnifier.h"
#include "memorygame/ui/board/status_row.h"
#include "memorygame/ui/common/mirrored.h"
#include "memorygame/ui/common/silently.h"
#include "memorygame/ui/common/sizes.h"

#include <QGuiApplication>
#include <QPainter>
#include <QShowEvent>

namespace memorygame {
namespace {

/// Uses every side in play, so that the room kept for a caption says nothing about any one card.
qsizetype longestCaption(const QList<Side>& sides) {
    constexpr qsizetype alwaysFits = 40;
    qsizetype longest = 0;
    for (const Side& side : sides)
        longest = std::max(longest, side.name.size());
    return longest > alwaysFits ? longest : 0;
}

} // namespace

GameView::GameView(Session& session, QWidget* parent)
    : QWidget(parent), m_session(session), m_user(session.user()), m_viewer(session.viewer()),
      m_status(new StatusRow(session, this)), m_board(new BoardView(this)), m_magnifier(new Magnifier(this)),
      m_footer(new Footer(this)), m_curtain(new Curtain(this)), m_lock(new LockButton(session.clock(), this)),
      m_celebration(new Celebration(this)), m_warmer(*m_board), m_wayOut(session.clock()) {
    m_board->setAccessibleDescription(tr("Find the cards that match. Arrow keys move, Space turns a card, "
                                         "S repeats the last move, and F1 lists all keys."));
    m_magnifier->hide();
    m_curtain->hide();
    m_lock->hide();

    connect(&session, &Session::gameChanged, this, &GameView::showGame);
    connect(&session, &Session::finished, this, [this] {
        if (m_session.controls().festive && m_user.settings().celebration)
            m_celebration->start();
    });
    connect(&m_user, &User::undoEnded, this, &GameView::refreshFooter);
    connect(&m_user, &User::standingFound, this, &GameView::refreshFooter);
    connect(&m_user, &User::settingsChanged, m_status, &StatusRow::showGame);
    connect(&m_user, &User::settingsChanged, this, [this] {
        // With a table, Viewer::changed() refreshes everything.
        if (m_session.state() != Session::State::Dealing || m_board->cards().isEmpty())
            return;
        refreshLock();
        m_status->refresh();
    });
    connect(&session.notices(), &Notices::added, this, &GameView::refreshFooter);
    connect(&session.supply(), &DeckSupply::progressed, m_curtain, &Curtain::setProgress);
    connect(m_board, &BoardView::cardVisited, this, [this] {
        if (m_viewer.view().underWay) // the result has no caption
            refreshFooter();
        refreshMagnifier();
    });
    connect(&m_viewer, &Viewer::changed, this, &GameView::refresh);
    connectButtons();
}

void GameView::connectButtons() {
    connect(m_board, &BoardView::cardPressed, &m_viewer, &Viewer::press);
    connect(m_board, &BoardView::backgroundPressed, &m_viewer, &Viewer::closeMiss);
    connect(m_status->readyButton(), &KeyButton::clicked, &m_viewer, &Viewer::endPreview);
    // A click does not tick the sound button, and a screen reader may tick it with no click.
    connect(m_status->soundButton(), &KeyButton::clicked, this, &GameView::soundToggled);
    connect(m_status->soundButton(), &KeyButton::toggled, this, &GameView::soundToggled);
    connect(m_status->chooseButton(), &KeyButton::clicked, this, &GameView::chooserRequested);
    connect(m_footer, &Footer::sequelChosen, this, &GameView::sequelChosen);
    connect(m_lock, &LockButton::heldLongEnough, &m_user, &User::unlock);
    connect(m_lock, &KeyButton::clicked, this, [this] {
        m_wayOut.start(std::chrono::seconds{5}, [this] { refreshFooter(); });
        refreshFooter();
    });
    connect(m_curtain->button(), &KeyButton::clicked, this, &GameView::pressCurtainButton);
    connect(m_footer->offerButton(), &KeyButton::clicked, this, [this] {
        if (m_session.offer())
            m_session.notices().takeOffer();
        else
            m_session.undo();
    });
    for (KeyButton* button : {m_status->newGameButton(), m_footer->playAgainButton()})
        connect(button, &KeyButton::clicked, this, [this] { m_session.newGame(); });
}

void GameView::showGame() {
    m_board->setCardCount(m_viewer.terms().board.cards());
    QWidget* previous = m_board->cards().last();
    QList<QWidget*> buttons{m_curtain->button(), m_status->readyButton(), m_footer->playAgainButton()};
    std::ranges::copy(m_footer->sequelButtons(), std::back_inserter(buttons));
    buttons << m_status->newGameButton() << m_footer->offerButton() << m_status->soundButton()
            << m_status->chooseButton() << m_lock;
    for (QWidget* next : std::as_const(buttons))
        setTabOrder(std::exchange(previous, next), next);
    m_refocus = true;
    m_scenery = Scenery::of(m_viewer.terms().deck);
    update();
    m_celebration->stop();
    m_status->showGame();
    m_status->showPath();
    m_warmer.start(m_viewer.sides());
    refresh();
}

/// The focus is moved before anything is hidden, or Qt would move it on to New game.
void GameView::refresh() {
    if (m_board->cards().size() != m_viewer.view().cards.size()) // showGame() is about to be called
        return;
    const bool hasSticker = m_session.state() == Session::State::Over && m_session.controls().path;
    m_sticker = hasSticker ? m_session.result().sticker : std::nullopt;
    if (const QColor colour = colourOfTheTurn(); std::exchange(m_turnColour, colour) != colour)
        update();
    refreshCards();
    refreshMagnifier();
    refreshCover();
    refreshLock();
    m_status->refresh();
    arrange();
    refreshFooter();
}

void GameView::refreshCards() {
    m_board->setLabelled(m_user.settings().coordinates);
    m_board->setBrief(m_user.settings().access.briefSpeech);
    m_board->setFaces(m_viewer.sides(), faceStyle());
    for (Position position = 0; position < m_board->cards().size(); ++position) {
        const CardLook look = lookOf(position);
        m_board->showCard(
            position, look,
            look.owner ? Wording::playerName(m_viewer.terms().players, *m_viewer.view().cards[position].owner)
                       : QString());
    }
}

/// Shows the open cards, and in a spare place the card that the player is at, if that is face up.
void GameView::refreshMagnifier() {
    m_magnifier->setVisible(m_user.settings().access.enlargedCards);
    const SeatView& view = m_viewer.view();
    QList<CardLook> cards;
    for (const SeenCard& card : view.open)
        cards.append(lookOf(card.position));
    if (const auto visited = static_cast<Position>(m_board->cards().indexOf(m_board->visitedCard()));
        !view.isOpen(visited) && view.cards.value(visited).side)
        cards.append(lookOf(visited));
    m_magnifier->present(cards, m_magnifier->isHidden() ? 0 : view.terms.board.groupSize,
                         m_board->grid().shape, faceStyle());
}

void GameView::refreshLock() {
    if (m_user.settings().locked != m_lock->isHidden())
        return;
    if (m_lock->hasFocus())
        (cover() == Cover::None ? static_cast<QWidget*>(m_board->currentCard()) : m_curtain->button())
            ->setFocus();
    m_wayOut.stop();
    m_lock->setVisible(m_user.settings().locked);
}

void GameView::refreshCover() {
    if (cover() == Cover::None) {
        const bool readyHasGone =
            focusWidget() == m_status->readyButton() && m_viewer.view().phase != Phase::Preview;
        m_board->setEnabled(true);
        if (!isHidden() && (std::exchange(m_refocus, false) || readyHasGone))
            m_board->currentCard()->setFocus();
        m_curtain->hide();
        return;
    }
    if (cover() == Cover::Loading) {
        const bool online = m_session.supply().isSearching();
        m_curtain->present(tr("Getting the cards"), online ? tr("Powered by GIPHY") : QString(),
                           tr("Play with emoji instead"), online);
    } else if (cover() == Cover::Paused) {
        m_curtain->present(tr("Paused"), tr("The cards will wait for you."), tr("Resume"), false);
    } else {
        const BoardSpec& board = m_viewer.terms().board;
        const QString look = m_user.settings().untimedPreview
                                 ? tr("Look at them for as long as you like.")
                                 : tr("You get %n second(s) to look at them.", nullptr,
                                      static_cast<int>(board.preview.count()));
        m_curtain->present(m_session.activity().kind().title(),
                           Wording::sentences({Wording::groups(board.groups, board.groupSize), look}),
                           tr("Start"), false);
    }
    const auto focus = [this] {
        if (!isHidden()) // another page has the focus then
            m_curtain->button()->setFocus();
    };
    if (QGuiApplication::modalWindow()) // a screen reader would break off its introduction of the dialog
        silently(focus);
    else
        focus();
    silently([this] { m_board->setEnabled(false); });
    m_refocus = true;
}

void GameView::refreshFooter() {
    const QString notices =
        ((m_wayOut.left() ? QStringList{Wording::wayOut()} : QStringList()) + m_session.notices().all())
            .join(' ');
    if (m_session.state() == Session::State::Over) {
        m_footer->showResult(m_session.result(), m_session.controls(), notices);
        return;
    }
    QStringList messages{
        notices, m_session.canUndo() ? tr("This is a new game. Undo brings back the last one.") : QString()};
    // A computer that waits must not look frozen, and a player who needs guiding is guided from the first
    // flip.
    const SeatView& view = m_viewer.view();
    const bool isCalm = m_session.controls().calm;
    const bool isUrgent = view.computerWaiting || view.hasStandIn ||
                          (isCalm && !m_wayOut.left() && (view.moves > 0 || view.isInMidMove()));
    const QString guidance = cover() == Cover::None ? m_session.guidance().line() : QString();
    messages.insert(isUrgent ? 0 : messages.size(), guidance);
    messages.prepend(caption());
    messages.removeAll(QString());
    const Offer undo{.button = tr("Undo"), .hint = tr("Brings back your last game.")};
    const Offer offer = m_session.offer().value_or(m_session.canUndo() ? undo : Offer());
    m_footer->showMessage(messages.value(0), offer.button, offer.notice.isEmpty() ? offer.hint : offer.notice,
                          isCalm && messages.value(0) == guidance);
}

void GameView::arrange() {
    if (!m_hasItsSize) // the font for another size would be loaded in vain, which slows the start
        return;
    const int size = textSizeFor(this->size());
    setFont(pixelFont(size));
    const auto [statusRow, board, footer, magnifier] =
        Arrangement::of({.window = this->size(),
                         .textSize = size,
                         .statusRow = m_status->arrange(width()),
                         .controls = m_session.controls(),
                         .captionLength = longestCaption(m_viewer.sides()),
                         .grid = m_board->grid(),
                         .hasMagnifier = !m_magnifier->isHidden(),
                         .showsResult = m_session.state() == Session::State::Over});
    place(m_status, statusRow);
    m_status->setVisible(!statusRow.isEmpty());
    place(m_board, board);
    place(m_magnifier, magnifier);
    place(m_curtain, board);
    const int lock = m_user.settings().locked ? std::max(size * 5 / 2, smallestControl()) : 0;
    const bool isBeside = footer.top() <= board.top();
    place(m_lock, QRect(footer.right() - lock, footer.bottom() - lock, lock, lock));
    place(m_footer, isBeside ? footer.adjusted(0, lock, 0, -lock) : footer.adjusted(lock, 0, -lock, 0));
    m_footer->setCreditsGiphy(m_viewer.terms().deck.isGiphy());
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    m_hasItsSize = true;
    m_status->refresh();
    arrange();
    if (!m_board->cards().isEmpty())
        refreshFooter();
}

/// The whole window takes the colour of the player whose turn it is, to be seen from the back of a room.
void GameView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const Theme& theme = themeOf(palette());
    m_scenery.paintScene(painter, rect(), theme);
    if (!m_turnColour.isValid())
        return;
    QColor wash = m_turnColour;
    wash.setAlpha(theme.isHighContrast() ? 0 : 56);
    painter.setBrush(wash);
    painter.setPen(QPen(m_turnColour, fontInfo().pixelSize() * 0.4));
    painter.drawRect(rect());
}

QColor GameView::colourOfTheTurn() const {
    const SeatView& view = m_viewer.view();
    return view.terms.players.isEmpty() || view.phase == Phase::Finished
               ? QColor()
               : m_status->marks().value(view.turn).colour;
}

void GameView::showEvent(QShowEvent* event) {
    if (event->spontaneous() || m_board->cards().isEmpty())
        return;
    m_refocus = true;
    refresh();
}

void GameView::pressCurtainButton() {
    if (cover() == Cover::Loading)
        m_session.dealEmojiInstead();
    else if (cover() == Cover::Start)
        m_viewer.startPreview();
    else if (m_viewer.isPausedByPlayer())
        m_viewer.togglePause();
}

GameView::Cover GameView::cover() const {
    if (m_session.state() == Session::State::Dealing)
        return Cover::Loading;
    if (m_viewer.view().phase == Phase::Waiting)
        return Cover::Start;
    return m_viewer.view().paused ? Cover::Paused : Cover::None;
}

/// The full text of cards that are cut short: the open cards if there is room, or else the visited card.
QString GameView::caption() const {
    QStringList texts;
    bool anyCut = false;
    for (const SeenCard& card : m_viewer.view().open) {
        texts.append(card.side.name.simplified());
        anyCut = anyCut || m_board->cards().at(card.position)->isCut();
    }
    texts.removeDuplicates();
    if (anyCut && m_footer->hasRoomFor(texts.join('\n')))
        return texts.join('\n');
    const CardButton* visited = m_board->visitedCard();
    return visited->isCut() ? visited->look().side.value().name.simplified() : QString();
}

CardLook GameView::lookOf(Position position) const {
    const GameTerms& terms = m_viewer.terms();
    const CardView& card = m_viewer.view().cards[position];
    CardLook look{.side = card.side,
                  .picture = card.side ? m_viewer.picture(*card.side) : QImage(),
                  .matched = card.owner.has_value(),
                  .scenery = m_scenery,
                  .isOtherSide = card.isBack,
                  .highlighted = terms.board.variant.openCards && m_viewer.view().isOpen(position),
                  .golden = m_viewer.view().hint == position || m_sticker == position};
    if (terms.board.variant.halves && isInSecondHalf(position, terms.board.cards()))
        look.back = CardLook::Back::Rings;
    else if (m_session.activity().kind().panel == Panel::BoardAlone)
        look.back = CardLook::Back::QuestionMark;
    if (card.owner && !terms.players.isEmpty())
        look.owner = m_status->marks().value(*card.owner);
    return look;
}

FaceStyle GameView::faceStyle() const {
    // Where a picture is matched with a word, its name would be the answer.
    const bool allPictorial = std::ranges::all_of(m_viewer.sides(), &Side::isPictorial);
    return {.wholePictures = m_user.settings().wholePictures,
            .pictureNames = m_user.settings().pictureNames && allPictorial,
            .sparesCorners = true};
}

} // namespace memorygame
