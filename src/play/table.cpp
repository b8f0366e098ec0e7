#include "memorygame/play/table.h"

#include "memorygame/play/dealer.h"
#include "memorygame/play/picture_cache.h"
#include "memorygame/play/reveal.h"

namespace memorygame {

using namespace std::chrono_literals;

Table::Table(Setting setting, const Settings& settings, const Clock& clock)
    : m_settings(settings), m_dealt(std::move(setting.record)),
      m_game(setting.resumed ? m_dealt.game().value() : Game(m_dealt.rules(), m_dealt.layout)),
      m_sides(sidesOf(m_dealt)), m_backs(backsOf(m_dealt)), m_pictures(std::move(setting.pictures)),
      m_recorder(std::move(setting.recorder)), m_computers(m_dealt), m_playingTime(clock), m_countdown(clock),
      m_needsOwnId(setting.resumed), m_terms(termsOf(m_dealt, m_sides, setting.resumed)) {
    m_playingTime.reset(m_dealt.elapsed);
    refresh(); // the computer's pace depends on what was seen last
    waitForWhatIsNext();
    refresh();
}

Table::~Table() {
    if (m_state.underWay && !m_state.decided)
        m_recorder(snapshot(), Occasion::Left);
}

void Table::startPreview() {
    if (m_game.phase() != Phase::Waiting)
        return;
    m_game.startPreview();
    m_dealt.untimedPreview = m_settings.untimedPreview;
    if (!m_dealt.untimedPreview)
        m_countdown.start(m_dealt.board.preview, [this] { endPreview(); });
    refresh();
    m_recorder(snapshot(), Occasion::Previewed);
    emit previewStarted();
}

void Table::endPreview() {
    if (m_game.phase() != Phase::Preview || m_state.paused)
        return;
    m_game.startPlay();
    waitForWhatIsNext();
    refresh();
    emit previewEnded();
}

void Table::press(Position position) {
    if (replays(position)) {
        emit replayed({position, m_perceived[position]});
        return;
    }
    if (isStraySecondPress(position))
        return;
    if (m_missHeld && !m_state.paused) {
        // With a computer at the table, a press anywhere is the word to go on.
        const bool goOn = m_computers.isComputer(m_game.currentPlayer()) || m_state.computerWaiting;
        const bool matched = m_game.board().state(position) == CardState::Matched;
        if (goOn || !matched)
            settle();
        if (goOn && (matched || m_computers.isComputer(m_game.currentPlayer())))
            return;
    }
    if (const auto refusal = refusalOf(position))
        emit refused(*refusal);
    else
        flip(position);
}

void Table::closeHeldMiss() {
    if (m_missHeld && !m_state.paused)
        settle();
}

void Table::togglePause() {
    if (!m_state.underWay)
        return;
    m_pausedByPlayer = !m_pausedByPlayer;
    refresh();
    emit pauseToggled(m_pausedByPlayer);
    if (m_pausedByPlayer)
        emit halted();
}

void Table::setInterrupted(bool interrupted) {
    if (std::exchange(m_interrupted, interrupted) == interrupted)
        return;
    refresh();
    if (interrupted)
        emit halted();
}

void Table::setSounding(bool sounding) {
    m_sounding = sounding;
    if (m_listening && !sounding)
        m_countdown.hurry();
}

bool Table::giveUpSound(const MediaKey& key) {
    const QList<Side> before = m_perceived;
    m_inaudible.insert(key);
    refresh();
    if (!m_state.open.isEmpty() && before[m_state.open.last().position] != m_state.open.last().side)
        emit replayed(SeenCard(m_state.open.last()));
    return m_perceived != before;
}

void Table::refresh() {
    const bool stopped = m_pausedByPlayer || m_interrupted;
    m_countdown.setPaused(stopped);
    m_playingTime.setRunning(!stopped && !m_listening && !m_game.flips().empty() && !m_game.isDecided());

    const bool underWay = m_game.phase() != Phase::Waiting && m_game.phase() != Phase::Finished;
    if (m_settings.muted) // so that turning the sound on tries again
        m_inaudible.clear();
    m_perceived = perceived(m_sides, m_game, std::bind_front(&Table::isAudible, this));
    m_state =
        reveal(m_game, m_perceived, m_backs, *m_pictures,
               {.paused = stopped && underWay, .blanksMatches = m_settings.blankMatched, .judged = m_judged});
    m_state.underWay = underWay;
    m_state.pausedByPlayer = m_pausedByPlayer;
    m_state.untimedPreview = m_dealt.untimedPreview;
    m_state.missHeld = m_missHeld;
    m_state.computerWaiting = m_missHeld && m_computers.isComputer(m_state.turn);
    emit changed();
}

void Table::translate() {
    m_sides = sidesOf(m_dealt);
    m_terms = termsOf(m_dealt, m_sides, m_terms.resumed);
    refresh();
}

QList<SeenMove> Table::othersLastTurn() const {
    const int seats = m_game.rules().seats.count;
    int person = m_state.turn;
    for (int step = 0; step < seats && m_computers.isComputer(person); ++step)
        person = (person + seats - 1) % seats;
    return memorygame::othersLastTurn(m_game, m_perceived, person);
}

std::optional<GameRecord> Table::decidedGame() const {
    return m_game.isDecided() ? std::optional(snapshot()) : std::nullopt;
}

std::optional<Refusal> Table::refusalOf(Position position) const {
    const CardState card = m_game.board().state(position);
    if (m_state.phase == Phase::Finished)
        return Refusal::Finished;
    if (!m_state.underWay || m_state.paused)
        return Refusal::Covered;
    if (m_state.phase == Phase::Preview)
        return Refusal::Preview;
    if (m_computers.isComputer(m_state.turn))
        return Refusal::ComputersTurn;
    if (card != CardState::FaceDown)
        return card == CardState::Matched ? Refusal::Matched : Refusal::AlreadyOpen;
    return m_state.phase == Phase::Comparing ? std::optional(Refusal::Comparing) : std::nullopt;
}

/// A hand that shakes, or a double click, must not hide a miss that is to stay.
bool Table::isStraySecondPress(Position position) const {
    return m_missHeld && !m_state.paused && !m_computers.isComputer(m_game.currentPlayer()) &&
           m_game.flips().back().position == position &&
           m_playingTime.elapsed() - m_game.flips().back().time < 1s;
}

/// An open card can still be picked, and a press that a computer waits for is the word to go on.
bool Table::replays(Position position) const {
    const std::optional<Side>& side = m_state.cards.at(position).side;
    const bool isSaid = m_settings.sayCards && !m_settings.muted && !m_missHeld;
    const bool canBePicked =
        m_game.board().state(position) == CardState::FaceDown && m_state.phase != Phase::Preview;
    return side && (!side->sound.isEmpty() || isSaid) && !canBePicked && !m_state.computerWaiting;
}

bool Table::isAudible(const MediaKey& key) const {
    return !m_settings.muted && !m_inaudible.contains(key) && !m_inaudible.contains(MediaKey());
}

Milliseconds Table::lockTime() const {
    const Rules& rules = m_game.rules();
    const Milliseconds miss = m_settings.missRule == MissRule::Timed ? m_settings.missTime : rules.missLock;
    const Milliseconds lock = m_game.moves().back().matched ? rules.matchLock : miss;
    return m_computers.isComputer(m_game.currentPlayer()) ? std::max(lock, computerPace()) : lock;
}

/// Long enough for a screen reader to say the last card and its place, or the last result.
Milliseconds Table::computerPace() const {
    if (m_settings.quickComputer)
        return 900ms;
    const qsizetype letters =
        m_game.flips().empty() ? 0 : m_perceived[m_game.flips().back().position].name.size();
    return 2400ms + letters * 70ms;
}

void Table::flip(Position position) {
    const bool byComputer = m_computers.isComputer(m_game.currentPlayer());
    if (m_game.flip(position, m_playingTime.elapsed()) == Flip::Refused)
        return;
    // Two windows can resume the same save. From its first flip on, each is a game of its own.
    if (std::exchange(m_needsOwnId, false))
        m_dealt.id = newGameId();
    m_computers.show(position, m_dealt.layout[position]);
    waitForWhatIsNext();
    m_recorder(snapshot(), byComputer ? Occasion::ComputerFlipped : Occasion::PersonFlipped);
    refresh(); // with what the recorder has made of the flip
    emit flipped({position, m_perceived[position]}, byComputer);
    if (m_judged)
        emit judged(seenMove(m_game.moves().back(), m_perceived, true));
}

void Table::settle() {
    const bool alreadyJudged = m_judged;
    m_game.settle();
    waitForWhatIsNext();
    refresh();
    if (!alreadyJudged)
        emit judged(seenMove(m_game.moves().back(), m_perceived, true));
    if (m_game.isDecided())
        emit finished();
    else
        m_recorder(snapshot(), Occasion::Settled);
}

void Table::waitForWhatIsNext() {
    m_countdown.stop();
    m_missHeld = m_judged = m_listening = false;
    if (m_game.phase() == Phase::Comparing) {
        const bool matched = m_game.moves().back().matched;
        m_missHeld = !matched && m_settings.missRule == MissRule::UntilPress;
        m_judged = matched ? m_game.rules().countsAtOnce
                           : m_settings.missRule != MissRule::AsMode || m_game.rules().acrossHalves;
        if (!m_missHeld)
            waitThenListen(lockTime(), [this] { settle(); });
    } else if (m_game.phase() == Phase::Playing && m_computers.isComputer(m_game.currentPlayer())) {
        waitThenListen(computerPace(), [this] { flip(m_computers.choose(m_game)); });
    }
}

void Table::waitThenListen(Milliseconds time, const std::function<void()>& then) {
    const auto goOn = [this, then] {
        if (m_sounding)
            emit listenedEnough();
        then();
    };
    m_countdown.start(time, [this, time, goOn] {
        m_listening = m_sounding && time < longestListening;
        if (!m_listening) {
            goOn();
            return;
        }
        m_playingTime.setRunning(false);
        m_countdown.start(longestListening - time, goOn);
    });
}

GameRecord Table::snapshot() const {
    GameRecord record = m_dealt;
    record.date = QDateTime::currentDateTimeUtc();
    record.flips = m_game.flips();
    record.elapsed = m_playingTime.elapsed();
    record.comparing = m_game.phase() == Phase::Comparing && !m_game.isDecided();
    return record;
}

} // namespace memorygame
