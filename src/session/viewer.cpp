#include "memorygame/session/viewer.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/session/user.h"
#include "memorygame/session/wording.h"

namespace memorygame {

using namespace std::chrono_literals;

Viewer::Viewer(const User& user) : m_user(user) {
    connect(&user, &User::languageChanged, this, &Viewer::translateSides);
    connect(&user, &User::settingsChanged, this, &Viewer::refresh);
}

void Viewer::watch(Table& table, const QList<Side>& sides, const DownloadedPictures& downloaded) {
    showEmptyBoard({});
    m_table = &table;
    m_view = table.viewFor(0); // translateSides() and begin() need the terms
    m_storedSides = sides;
    std::ranges::sort(m_storedSides, {}, &Side::name); // which forgets where they lie
    m_pictures = std::make_unique<PictureCache>(sides, m_user.library(), downloaded);
    translateSides();
    table.setPaused(isInterrupted());
    table.begin(std::bind_front(&Viewer::computerPace, this));
    readView();

    connect(&table, &Table::changed, this, &Viewer::refresh);
    connect(&table, &Table::previewStarted, this, &Viewer::previewStarted);
    connect(&table, &Table::previewEnded, this, &Viewer::previewEnded);
    connect(&table, &Table::soundWaitExpired, this, &Viewer::soundWaitExpired);
    connect(&table, &Table::becameStuck, this, &Viewer::becameStuck);
    connect(&table, &Table::flipped, this,
            [this](const SeenCard& card, bool byComputer) { emit flipped(perceived(card), byComputer); });
    connect(&table, &Table::judged, this, [this](const SeenMove& move) { emit judged(perceived(move)); });
}

void Viewer::showEmptyBoard(const BoardSpec& board) {
    m_table = nullptr;
    m_view = {.terms = {.board = {board.groups, board.groupSize}}, .cards = QList<CardView>(board.cards())};
    m_storedSides = m_sides = {};
    m_pictures.reset();
    m_inaudible.clear();
    m_pausedByPlayer = false;
}

void Viewer::press(Position position) {
    if (!m_table)
        return;
    if (replays(position))
        emit replayed({position, *m_view.cards[position].side});
    else if (const std::optional<Refusal> refusal = m_table->press(pressingSeat(), position))
        emit refused(*refusal);
}

void Viewer::closeMiss() {
    if (m_table)
        m_table->closeMiss(pressingSeat());
}

void Viewer::startPreview() {
    if (m_table)
        m_table->startPreview();
}

void Viewer::endPreview() {
    if (m_table)
        m_table->endPreview();
}

void Viewer::togglePause() {
    if (!m_view.underWay)
        return;
    m_pausedByPlayer = !m_pausedByPlayer;
    m_table->setPaused(m_pausedByPlayer || isInterrupted());
    emit pauseToggled(m_pausedByPlayer);
    if (m_pausedByPlayer)
        emit halted();
}

void Viewer::setInterrupted(Interruption interruption, bool interrupted) {
    const bool wasInterrupted = isInterrupted();
    m_interruptions.removeAll(interruption);
    if (interrupted)
        m_interruptions.append(interruption);
    if (!m_table || isInterrupted() == wasInterrupted)
        return;
    m_table->setPaused(m_pausedByPlayer || isInterrupted());
    if (interrupted)
        emit halted();
}

void Viewer::setSounding(bool sounding) {
    if (m_table)
        m_table->setWaitingForSound(sounding);
}

bool Viewer::giveUpSound(const MediaKey& key) {
    const auto audibleCards = [this] {
        return std::ranges::count_if(m_sides, std::bind_front(&Viewer::isAudible, this));
    };
    const auto before = audibleCards();
    const QList<SeenCard> open = m_view.open;
    m_inaudible.insert(key);
    refresh();
    if (!open.isEmpty() && open.last().side != m_view.open.last().side)
        emit replayed(SeenCard(m_view.open.last()));
    return audibleCards() != before;
}

void Viewer::refresh() {
    if (!m_table)
        return;
    if (m_user.settings().muted) // so that turning the sound on tries again
        m_inaudible.clear();
    readView();
    emit changed();
}

void Viewer::readView() {
    m_view = m_table->viewFor(seat());
    m_view.terms.deckTitle = Wording::deckTitle(terms().deck, terms().deckTitle);
    for (CardView& card : m_view.cards) {
        if (card.side)
            card.side = perceived(*card.side, card.owner.has_value());
    }
    for (SeenCard& card : m_view.open)
        card = perceived(card);
    for (SeenMove& move : m_view.othersLastTurn)
        move = perceived(move);
    if (m_view.lastMove)
        m_view.lastMove = perceived(*m_view.lastMove);
}

void Viewer::translateSides() {
    m_sides.clear();
    for (const Side& side : std::as_const(m_storedSides))
        m_sides.append(translated(side, terms().deck));
    std::ranges::sort(m_sides, {}, [](const Side& side) { return std::pair(side.name, side.notation()); });
}

int Viewer::seat() const {
    const QList<Player>& players = terms().players;
    const int seats = static_cast<int>(players.size());
    int person = m_table->turn();
    for (int step = 0; step < seats && players[person].computer; ++step)
        person = (person + seats - 1) % seats;
    return person;
}

Side Viewer::perceived(const Side& stored, bool isMatched) const {
    Side side = translated(stored, terms().deck);
    if (!side.sound.isEmpty() && !isAudible(side))
        return side.silenced();
    if (side.sound == Side::voice) // which needs the name that is about to be withheld
        side.sound += side.name;
    if (side.isOnlySound() && !isMatched)
        side.name.clear();
    return side;
}

SeenCard Viewer::perceived(const SeenCard& card) const {
    return {card.position, perceived(card.side, m_view.cards[card.position].owner.has_value())};
}

SeenMove Viewer::perceived(SeenMove move) const {
    for (SeenCard& card : move.cards)
        card = perceived(card);
    return move;
}

bool Viewer::isAudible(const Side& side) const {
    return !side.sound.isEmpty() && !m_user.settings().muted && !m_inaudible.contains(side.sound) &&
           !m_inaudible.contains(MediaKey());
}

/// Whether a press repeats the card's sound. It does not if it could pick the card, or a computer awaits it.
bool Viewer::replays(Position position) const {
    const CardView& card = m_view.cards.at(position);
    const bool isSaid = m_user.settings().sayCards && !m_user.settings().muted && !m_view.missAwaitsPress;
    const bool canBePicked = !card.owner && !m_view.isOpen(position) && m_view.phase != Phase::Preview;
    return card.side && (!card.side->sound.isEmpty() || isSaid) && !canBePicked && !m_view.computerWaiting;
}

/// Long enough for a screen reader to say the last card and its place, or the last result.
Milliseconds Viewer::computerPace(const CardView& lastTurned) const {
    if (m_user.settings().quickComputer)
        return 900ms;
    const Side said = perceived(lastTurned.side.value_or(Side()), lastTurned.owner.has_value());
    return 2400ms + said.name.size() * 70ms;
}

} // namespace memorygame
