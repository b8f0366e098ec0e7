#include "memorygame/ui/window/game_view.h"

#include "memorygame/play/host.h"
#include "memorygame/play/wording.h"
#include "memorygame/ui/widgets/board_view.h"
#include "memorygame/ui/window/curtain.h"
#include "memorygame/ui/window/footer.h"
#include "memorygame/ui/window/players_row.h"
#include "memorygame/ui/window/status_row.h"

#include <QApplication>
#include <QVBoxLayout>

namespace memorygame {
namespace {

/// From the whole deal, so that the room kept for a caption says nothing about any one card.
qsizetype longestCaption(const GameTerms& terms) {
    constexpr qsizetype alwaysFits = 40;
    return terms.longestName > alwaysFits ? terms.longestName * terms.board.groupSize : 0;
}

} // namespace

GameView::GameView(Host& host, QWidget* parent)
    : QWidget(parent), m_host(host), m_status(new StatusRow(this)), m_players(new PlayersRow(this)),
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

    connect(&host, &Host::tableChanged, this, &GameView::showTable);
    connect(&host, &Host::undoEnded, this, &GameView::refreshFooter);
    connect(&host, &Host::rankFound, this, &GameView::refreshFooter);
    connect(&host.notices(), &Notices::added, this, &GameView::refreshFooter);
    connect(&host.supply(), &DeckSupply::progressed, m_curtain, &Curtain::setProgress);
    connect(m_board, &BoardView::cardVisited, this, [this] {
        if (m_host.table() && m_host.table()->state().underWay) // the result has no caption
            refreshFooter();
    });
    connect(m_board, &BoardView::resized, this, [this] {
        m_curtain->setGeometry(m_board->geometry());
        refreshFooter();
    });
    connect(m_curtain->button(), &KeyButton::clicked, this, &GameView::pressCurtainButton);
    connect(m_footer->reviewButton(), &KeyButton::clicked, this, &GameView::reviewRequested);
    connect(m_footer->undoButton(), &KeyButton::clicked, &host, &Host::undo);
    for (KeyButton* button : {m_status->newGameButton(), m_footer->playAgainButton()})
        connect(button, &KeyButton::clicked, this, [this] { m_host.newGame(); });
}

void GameView::showTable() {
    const Table* table = m_host.table();
    m_board->setCardCount((table ? table->terms().board : m_host.setup().board()).cards());
    QWidget* previous = m_board->cards().last();
    for (QWidget* next : {m_curtain->button(), m_status->readyButton(), m_footer->playAgainButton(),
                          m_status->newGameButton(), m_footer->reviewButton(), m_footer->undoButton()})
        setTabOrder(std::exchange(previous, next), next);
    m_refocus = true;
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
    m_warmer.start(table->terms(), m_board->cards().first());
}

/// The focus is moved before anything is hidden, or Qt would move it on to New game.
void GameView::refresh() {
    refreshCards();
    refreshCover();
    m_status->refresh(m_host.table(), furniture());
    m_players->refresh(m_host.table(), furniture().verdict);
    fitAroundBoard();
    refreshFooter();
}

void GameView::refreshCards() {
    const Table* table = m_host.table();
    const QStringList names = table ? Wording::playerNames(table->terms().players) : QStringList();
    for (Position position = 0; position < m_board->cards().size(); ++position) {
        const CardView card = table ? table->state().cards[position] : CardView();
        CardLook look{.side = card.side,
                      .picture = card.picture,
                      .matched = card.owner.has_value(),
                      .markedBack = table && table->terms().mode->panel == Panel::BoardAlone};
        if (card.owner && !names.isEmpty())
            look.owner = PlayerMark::of(names, *card.owner);
        m_board->showCard(position, look, look.owner ? names[look.owner->seat] : QString());
    }
}

void GameView::refreshCover() {
    const Table* table = m_host.table();
    if (cover() == Cover::None) {
        const bool readyHasGone =
            focusWidget() == m_status->readyButton() && table->state().phase != Phase::Preview;
        m_board->setEnabled(true);
        if (std::exchange(m_refocus, false) || readyHasGone)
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
    m_curtain->button()->setFocus();
    m_board->setEnabled(false);
    m_refocus = true;
}

void GameView::refreshFooter() {
    const Table* table = m_host.table();
    const QString notices = m_host.notices().all().join(' ');
    if (table && table->state().phase == Phase::Finished) {
        const Result result =
            furniture().verdict ? resultOf(table->decidedGame().value(), m_host.rank()) : Result();
        m_footer->showResult(result, furniture(), notices);
        return;
    }
    QStringList messages{notices, m_host.canUndo() ? tr("This is a new game. Undo brings back the last one.")
                                                   : QString()};
    if (table)
        messages = QStringList{caption(table->state())} << messages << hint(table->state());
    messages.removeAll(QString());
    m_footer->showMessage(messages.value(0), m_host.canUndo());
}

/// Scales the text with the window, and keeps the rows near the board in a wide one.
void GameView::fitAroundBoard() {
    constexpr int smallestText = 14;
    constexpr int largestText = 26;
    const int usual = std::max(smallestText, QFontInfo(QApplication::font()).pixelSize());
    QFont scaled;
    scaled.setPixelSize(std::max(usual, std::min({width() / 36, height() / 42, largestText})));
    setFont(scaled);

    const int line = fontMetrics().height();
    const Grid& grid = m_board->grid();
    const int wanted = std::max(grid.cellSize({width(), height() - line * 8}).width() * grid.columns,
                                scaled.pixelSize() * 34);
    const int side = std::max(line / 2, (width() - wanted) / 2);
    layout()->setContentsMargins(side, line / 3, side, line / 3);
    const Table* table = m_host.table();
    m_footer->reserveRoom(furniture(), table ? longestCaption(table->terms()) : 0,
                          table && table->terms().deck.isGiphy());
}

void GameView::resizeEvent(QResizeEvent* /*event*/) {
    fitAroundBoard();
}

void GameView::pressCurtainButton() {
    if (cover() == Cover::Loading)
        m_host.dealEmojiInstead();
    else if (cover() == Cover::Start)
        m_host.table()->startPreview();
    else if (m_host.table()->state().pausedByPlayer)
        m_host.table()->togglePause();
}

Furniture GameView::furniture() const {
    const Table* table = m_host.table();
    const GameSetup& setup = m_host.setup();
    return Furniture::of(table ? *table->terms().mode : *setup.mode,
                         !(table ? table->terms().players : setup.players).isEmpty(),
                         m_host.settings().justPlay);
}

GameView::Cover GameView::cover() const {
    const Table* table = m_host.table();
    if (!table)
        return Cover::Loading;
    if (table->state().phase == Phase::Waiting)
        return Cover::Start;
    return table->state().paused ? Cover::Paused : Cover::None;
}

/// The open cards in full if one is cut short, or else the card that the player is at if that one is.
QString GameView::caption(const TableState& state) const {
    QStringList texts;
    bool anyCut = false;
    for (const SeenCard& card : state.open) {
        texts.append(card.side.name.simplified());
        anyCut = anyCut || m_board->cards().at(card.position)->isCut();
    }
    if (anyCut)
        return texts.join('\n');
    const CardButton* visited = m_board->visitedCard();
    return visited->isCut() ? visited->look().side.value().name.simplified() : QString();
}

QString GameView::hint(const TableState& state) const {
    if (cover() != Cover::None || state.phase == Phase::Preview)
        return {};
    if (state.computerWaiting)
        return tr("Press Space or click to go on.");
    if (!furniture().progress)
        return {};
    if (state.missHeld)
        return tr("No match. Press a card to go on.");
    const bool judged = state.lastMove && state.lastMove->judged;
    if (state.moves <= 1 && !judged)
        return tr("Turn %n card(s) at a time, and find those that match.", nullptr,
                  m_host.table()->terms().board.groupSize);
    return judged && state.lastMove->matched && !state.isInMidMove() ? tr("A match!") : QString();
}

} // namespace memorygame
