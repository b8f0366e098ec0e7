#include "memorygame/ui/window/game_view.h"

#include "memorygame/engine/deal.h"
#include "memorygame/play/host.h"
#include "memorygame/play/narrator.h"
#include "memorygame/play/result.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/look/control_size.h"
#include "memorygame/ui/widgets/board_view.h"
#include "memorygame/ui/widgets/mirrored.h"
#include "memorygame/ui/widgets/silently.h"
#include "memorygame/ui/widgets/text_size.h"
#include "memorygame/ui/window/arrangement.h"
#include "memorygame/ui/window/celebration.h"
#include "memorygame/ui/window/curtain.h"
#include "memorygame/ui/window/footer.h"
#include "memorygame/ui/window/lock_button.h"
#include "memorygame/ui/window/loupe.h"
#include "memorygame/ui/window/status_row.h"

#include <QGuiApplication>
#include <QShowEvent>
#include <QVBoxLayout>

namespace memorygame {
namespace {

/// From the whole deal, so that the room kept for a caption says nothing about any one card.
qsizetype longestCaption(const GameTerms& terms) {
    constexpr qsizetype alwaysFits = 40;
    qsizetype longest = 0;
    for (const Side& side : terms.sides)
        longest = std::max(longest, side.name.size());
    return longest > alwaysFits ? longest : 0;
}

CardLook lookOf(const Table& table, Position position) {
    const GameTerms& terms = table.terms();
    const CardView& card = table.state().cards[position];
    CardLook look{.side = card.side,
                  .picture = card.picture,
                  .matched = card.owner.has_value(),
                  .isOtherSide = card.isBack};
    if (terms.halves && isInSecondHalf(position, terms.board.cards()))
        look.back = CardLook::Back::Rings;
    else if (terms.mode->panel == Panel::BoardAlone)
        look.back = CardLook::Back::QuestionMark;
    look.highlighted =
        terms.openCards && std::ranges::count(table.state().open, position, &SeenCard::position) > 0;
    if (card.owner && !terms.players.isEmpty())
        look.owner = PlayerMark::of(Wording::playerNames(terms.players), *card.owner);
    return look;
}

FaceStyle faceStyleOf(const GameTerms& terms, const Settings& settings) {
    // Where a picture is matched with a word, its name would be the answer.
    const bool allPictorial = std::ranges::all_of(terms.sides, &Side::isPictorial);
    return {.wholePictures = settings.wholePictures, .pictureNames = settings.pictureNames && allPictorial};
}

} // namespace

GameView::GameView(Host& host, QWidget* parent)
    : QWidget(parent), m_host(host), m_status(new StatusRow(host, this)), m_board(new BoardView(this)),
      m_loupe(new Loupe(this)), m_footer(new Footer(this)), m_curtain(new Curtain(this)),
      m_lock(new LockButton(this)), m_celebration(new Celebration(this)), m_warmer(*m_board) {
    m_board->setAccessibleDescription(tr("Find the cards that match. Arrow keys move, Space turns a card, "
                                         "S repeats the last move, and F1 lists all keys."));
    m_loupe->hide();
    m_curtain->hide();
    m_lock->hide();

    connect(&host, &Host::tableChanged, this, &GameView::showTable);
    connect(&host, &Host::finished, this, [this] {
        if (m_host.furniture().festive && m_host.settings().celebration)
            m_celebration->start();
    });
    connect(&host, &Host::undoEnded, this, &GameView::refreshFooter);
    connect(&host, &Host::standingFound, this, &GameView::refreshFooter);
    connect(&host, &Host::settingsChanged, m_status, &StatusRow::showGame);
    connect(&host, &Host::settingsChanged, this, [this] {
        if (m_host.table() || m_board->cards().isEmpty())
            return;
        refreshLock();
        m_status->refresh();
    });
    connect(&host.notices(), &Notices::added, this, &GameView::refreshFooter);
    connect(&host.supply(), &DeckSupply::progressed, m_curtain, &Curtain::setProgress);
    connect(m_board, &BoardView::cardVisited, this, [this] {
        if (m_host.table() && m_host.table()->state().underWay) // the result has no caption
            refreshFooter();
        refreshLoupe();
    });
    connectButtons();
}

Position GameView::currentPosition() const {
    return m_board->currentPosition();
}

void GameView::connectButtons() {
    connect(m_board, &BoardView::stepped, this, &GameView::stepped);
    connect(m_board, &BoardView::said, this, &GameView::said);
    connect(m_board, &BoardView::namedByFocus, this, &GameView::namedByFocus);
    // A click does not tick this one, and a screen reader may tick it with no click.
    connect(m_status->soundButton(), &KeyButton::clicked, this, &GameView::soundToggled);
    connect(m_status->soundButton(), &KeyButton::toggled, this, &GameView::soundToggled);
    connect(m_status->chooseButton(), &KeyButton::clicked, this, &GameView::chooserRequested);
    connect(m_footer->biggerButton(), &KeyButton::clicked, this, [this] {
        if (const std::optional<GameSetup> bigger = m_host.biggerBoard())
            m_host.changeSetup([&](GameSetup& setup) { setup = *bigger; });
    });
    connect(m_lock, &LockButton::heldLongEnough, &m_host, &Host::unlock);
    connect(m_lock, &KeyButton::clicked, this, [this] {
        m_showsWayOut = true;
        refreshFooter();
    });
    connect(m_curtain->button(), &KeyButton::clicked, this, &GameView::pressCurtainButton);
    connect(m_footer->reviewButton(), &KeyButton::clicked, this, &GameView::reviewRequested);
    connect(m_footer->offerButton(), &KeyButton::clicked, this, [this] {
        if (m_host.offer())
            m_host.notices().takeOffer();
        else
            m_host.undo();
    });
    for (KeyButton* button : {m_status->newGameButton(), m_footer->playAgainButton()})
        connect(button, &KeyButton::clicked, this, [this] { m_host.newGame(); });
}

void GameView::showTable() {
    const Table* table = m_host.table();
    m_board->setCardCount((table ? table->terms().board : m_host.setup().board()).cards());
    QWidget* previous = m_board->cards().last();
    for (QWidget* next :
         QList<QWidget*>{m_curtain->button(), m_status->readyButton(), m_footer->playAgainButton(),
                         m_footer->biggerButton(), m_status->newGameButton(), m_footer->reviewButton(),
                         m_footer->offerButton(), m_status->soundButton(), m_status->chooseButton(), m_lock})
        setTabOrder(std::exchange(previous, next), next);
    m_refocus = true;
    m_celebration->stop();
    m_status->showGame();
    if (table)
        connectTable();
    refresh();
}

/// These connections end with the table.
void GameView::connectTable() {
    Table* table = m_host.table();
    connect(table, &Table::changed, this, &GameView::refresh);
    connect(m_board, &BoardView::cardPressed, table, &Table::press);
    connect(m_board, &BoardView::backgroundPressed, table, &Table::closeHeldMiss);
    connect(m_status->readyButton(), &KeyButton::clicked, table, &Table::endPreview);
    connect(table, &Table::flipped, this, [this] {
        if (std::exchange(m_showsWayOut, false))
            refreshFooter();
    });
    m_warmer.start(table->terms().sides);
}

/// The focus is moved before anything is hidden, or Qt would move it on to New game.
void GameView::refresh() {
    refreshCards();
    refreshLoupe();
    refreshCover();
    refreshLock();
    m_status->refresh();
    arrange();
    refreshFooter();
}

void GameView::refreshCards() {
    const Table* table = m_host.table();
    m_board->setLabelled(m_host.settings().coordinates);
    m_board->setNames(table ? table->terms().names : CardNames(), m_host.settings().access.briefSpeech);
    if (table)
        m_board->setFaces(table->terms().sides, faceStyleOf(table->terms(), m_host.settings()));
    for (Position position = 0; position < m_board->cards().size(); ++position) {
        const CardLook look = table ? lookOf(*table, position) : CardLook();
        m_board->showCard(position, look,
                          look.owner ? Wording::playerName(table->terms().players, look.owner->seat)
                                     : QString());
    }
}

/// The open cards, and in any place that they leave, the card that the player is at if that is up.
void GameView::refreshLoupe() {
    m_loupe->setVisible(m_host.settings().access.enlargedCards);
    const Table* table = m_host.table();
    QList<CardLook> cards;
    if (table && !m_loupe->isHidden()) {
        QList<Position> positions;
        for (const SeenCard& card : table->state().open)
            positions.append(card.position);
        if (const auto visited = static_cast<Position>(m_board->cards().indexOf(m_board->visitedCard()));
            !positions.contains(visited) && visited < table->state().cards.size() &&
            table->state().cards[visited].side)
            positions.append(visited);
        for (const Position position : std::as_const(positions))
            cards.append(lookOf(*table, position));
    }
    m_loupe->present(cards, table ? table->terms().board.groupSize : 0, m_board->grid().shape,
                     table ? faceStyleOf(table->terms(), m_host.settings()) : FaceStyle());
}

void GameView::refreshLock() {
    if (m_host.isLocked() != m_lock->isHidden())
        return;
    if (m_lock->hasFocus())
        (cover() == Cover::None ? static_cast<QWidget*>(m_board->currentCard()) : m_curtain->button())
            ->setFocus();
    m_showsWayOut = m_host.isLocked();
    m_lock->setVisible(m_host.isLocked());
}

void GameView::refreshCover() {
    const Table* table = m_host.table();
    if (cover() == Cover::None) {
        const bool readyHasGone =
            focusWidget() == m_status->readyButton() && table->state().phase != Phase::Preview;
        m_board->setEnabled(true);
        if (!isHidden() && (std::exchange(m_refocus, false) || readyHasGone))
            m_board->currentCard()->setFocus();
        m_curtain->hide();
        return;
    }
    if (cover() == Cover::Loading) {
        const bool online = m_host.supply().isWaiting();
        m_curtain->present(tr("Getting the cards"), online ? tr("Powered by GIPHY") : QString(),
                           tr("Play with emoji instead"), online);
    } else if (cover() == Cover::Paused) {
        m_curtain->present(tr("Paused"), tr("The cards will wait for you."), tr("Resume"), false);
    } else {
        const BoardSpec& board = table->terms().board;
        const QString look = m_host.settings().untimedPreview
                                 ? tr("Look at them for as long as you like.")
                                 : tr("You get %n second(s) to look at them.", nullptr,
                                      static_cast<int>(board.preview.count()));
        m_curtain->present(Wording::title(*table->terms().mode),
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
    const Table* table = m_host.table();
    const QString notices =
        ((m_showsWayOut ? QStringList{Narrator::wayOut()} : QStringList()) + m_host.notices().all())
            .join(' ');
    if (m_host.isOver()) {
        const Result result = m_host.furniture().verdict ? m_host.result() : Result();
        m_footer->showResult(result, m_host.furniture(), result.stars > 0 && m_host.biggerBoard(), notices);
        return;
    }
    QStringList messages{notices, m_host.canUndo() ? tr("This is a new game. Undo brings back the last one.")
                                                   : QString()};
    if (table) { // a computer that waits must not look frozen
        messages.insert(table->state().computerWaiting ? 0 : messages.size(), hint(table->state()));
        messages.prepend(caption(table->state()));
    }
    messages.removeAll(QString());
    const Offer undo{.button = tr("Undo"), .hint = tr("Brings back your last game.")};
    const Offer offer = m_host.offer().value_or(m_host.canUndo() ? undo : Offer());
    m_footer->showMessage(messages.value(0), offer.button,
                          offer.notice.isEmpty() ? offer.hint : offer.notice);
}

void GameView::arrange() {
    if (!m_hasItsSize) // the font for another size would be loaded in vain, which slows the start
        return;
    const Table* table = m_host.table();
    const int size = textSizeFor(this->size());
    setFont(pixelFont(size));
    const auto [statusRow, board, footer, loupe] =
        Arrangement::of({.window = this->size(),
                         .textSize = size,
                         .statusRow = m_status->arrange(width()),
                         .furniture = m_host.furniture(),
                         .captionLength = table ? longestCaption(table->terms()) : 0,
                         .grid = m_board->grid(),
                         .hasLoupe = !m_loupe->isHidden(),
                         .showsResult = m_host.isOver()});
    place(m_status, statusRow);
    m_status->setVisible(!statusRow.isEmpty());
    place(m_board, board);
    place(m_loupe, loupe);
    place(m_curtain, board);
    const int lock = m_host.isLocked() ? std::max(size * 5 / 2, smallestControl()) : 0;
    const bool isBeside = footer.top() == board.top();
    place(m_lock, QRect(footer.right() - lock, footer.bottom() - lock, lock, lock));
    place(m_footer, isBeside ? footer.adjusted(0, lock, 0, -lock) : footer.adjusted(lock, 0, -lock, 0));
    m_footer->setCreditsGiphy(table && table->terms().deck.isGiphy());
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    m_hasItsSize = true;
    m_status->refresh();
    arrange();
    if (!m_board->cards().isEmpty())
        refreshFooter();
}

void GameView::showEvent(QShowEvent* event) {
    if (event->spontaneous() || m_board->cards().isEmpty())
        return;
    m_refocus = true;
    refresh();
}

void GameView::pressCurtainButton() {
    if (cover() == Cover::Loading)
        m_host.dealEmojiInstead();
    else if (cover() == Cover::Start)
        m_host.table()->startPreview();
    else if (m_host.table()->state().pausedByPlayer)
        m_host.table()->togglePause();
}

GameView::Cover GameView::cover() const {
    const Table* table = m_host.table();
    if (!table)
        return Cover::Loading;
    if (table->state().phase == Phase::Waiting)
        return Cover::Start;
    return table->state().paused ? Cover::Paused : Cover::None;
}

/// The open cards in full if one is cut short and there is room, or else the card that the player is at if
/// that one is.
QString GameView::caption(const TableState& state) const {
    QStringList texts;
    bool anyCut = false;
    for (const SeenCard& card : state.open) {
        texts.append(card.side.name.simplified());
        anyCut = anyCut || m_board->cards().at(card.position)->isCut();
    }
    texts.removeDuplicates();
    if (anyCut && m_footer->hasRoomFor(texts.join('\n')))
        return texts.join('\n');
    const CardButton* visited = m_board->visitedCard();
    return visited->isCut() ? visited->look().side.value().name.simplified() : QString();
}

QString GameView::hint(const TableState& state) const {
    if (cover() != Cover::None || state.phase == Phase::Preview)
        return {};
    if (state.computerWaiting)
        return tr("Press Space or click to go on.");
    if (!m_host.furniture().progress)
        return {};
    if (state.missHeld)
        return tr("No match. Press a card to go on.");
    const bool judged = state.lastMove && state.lastMove->judged;
    if (m_host.practice() && judged && !state.lastMove->matched && !state.isInMidMove())
        return tr("Not a pair. Try again.");
    if (state.moves <= 1 && !judged && m_host.practice())
        return tr("Pick a card, and then its partner.");
    if (state.moves <= 1 && !judged && m_host.table()->terms().openCards)
        return tr("Pick the cards that match.");
    if (state.moves <= 1 && !judged)
        return tr("Turn %n card(s) at a time, and find those that match.", nullptr,
                  m_host.table()->terms().board.groupSize);
    return judged && state.lastMove->matched && !state.isInMidMove() ? tr("A match!") : QString();
}

} // namespace memorygame
