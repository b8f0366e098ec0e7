#include "memorygame/table/table.h"

#include "memorygame/table/dealt_cards.h"

namespace memorygame {

using namespace std::chrono_literals;

Table::Table(GameRecord record, bool resumed, Recorder recorder, const Settings& settings, const Clock& clock)
    : m_settings(settings), m_record(std::move(record)), m_resumed(resumed),
      m_game(resumed ? m_record.game().value() : Game(m_record.rules(), m_record.layout)),
      m_sides(sidesOf(m_record)), m_backs(backsOf(m_record)), m_recorder(std::move(recorder)),
      m_computers(m_record), m_playingTime(clock), m_countdown(clock), m_patience(clock),
      m_needsOwnId(resumed) {
    m_playingTime.reset(m_record.elapsed);
}

Table::~Table() {
    if (isUnderWay() && !m_game.isDecided())
        m_recorder(snapshot(), SaveReason::Left);
}

void Table::begin(Pace pace) {
    m_pace = std::move(pace);
    waitForWhatIsNext();
    update();
}

void Table::startPreview() {
    if (m_game.phase() != Phase::Waiting)
        return;
    m_game.startPreview();
    m_record.untimedPreview = m_settings.untimedPreview;
    if (!m_record.untimedPreview)
        m_countdown.start(m_record.board.preview, [this] { endPreview(); });
    update();
    m_recorder(snapshot(), SaveReason::Previewed);
    emit previewStarted();
}

void Table::endPreview() {
    if (m_game.phase() != Phase::Preview || m_paused)
        return;
    m_game.startPlay();
    waitForWhatIsNext();
    update();
    emit previewEnded();
}

std::optional<Refusal> Table::press(int seat, Position position) {
    if (position < 0 || position >= m_sides.size() || isStraySecondPress(position))
        return std::nullopt;
    if (mayCloseMiss(seat)) {
        // After a computer's miss, or before its turn, a press anywhere means "go on".
        const bool goOn = m_computers.isComputer(m_game.currentPlayer()) || m_computers.isComputer(turn());
        const bool matched = m_game.board().state(position) == CardState::Matched;
        if (goOn || !matched)
            settle();
        if (goOn && (matched || m_computers.isComputer(turn())))
            return std::nullopt;
    }
    const std::optional<Refusal> refusal = refusalOf(seat, position);
    if (!refusal)
        flip(position);
    return refusal;
}

void Table::closeMiss(int seat) {
    if (mayCloseMiss(seat))
        settle();
}

void Table::setPaused(bool paused) {
    m_paused = paused;
    if (!paused && isPersonsTurn()) // a dialog may have made the game calm
        waitForThePlayer();
    update();
}

void Table::setAway(int seat, bool away) {
    if (away == m_computers.isComputer(seat))
        return;
    if (away)
        m_computers.addStandIn(seat, snapshot());
    else
        m_computers.removeStandIn(seat);
    if (m_game.phase() == Phase::Playing && seat == turn())
        waitForWhatIsNext();
    update();
}

void Table::setWaitingForSound(bool waiting) {
    m_waitingForSound = waiting;
    if (m_overtime && !waiting)
        m_countdown.hurry();
}

bool Table::isUnderWay() const {
    return m_game.phase() != Phase::Waiting && m_game.phase() != Phase::Finished;
}

bool Table::mayCloseMiss(int seat) const {
    return m_missAwaitsPress && !m_paused && (seat == turn() || m_computers.isComputer(turn()));
}

std::optional<Refusal> Table::refusalOf(int seat, Position position) const {
    const CardState card = m_game.board().state(position);
    if (m_game.phase() == Phase::Finished)
        return Refusal::Finished;
    if (!isUnderWay() || m_paused)
        return Refusal::Covered;
    if (m_game.phase() == Phase::Preview)
        return Refusal::Preview;
    if (seat != turn() || m_computers.isComputer(turn()))
        return Refusal::OthersTurn;
    if (card != CardState::FaceDown)
        return card == CardState::Matched ? Refusal::Matched : Refusal::AlreadyOpen;
    return m_game.phase() == Phase::Comparing ? std::optional(Refusal::Comparing) : std::nullopt;
}

/// A hand that shakes, or a double click, must not hide a miss that is to stay.
bool Table::isStraySecondPress(Position position) const {
    return m_missAwaitsPress && !m_paused && !m_computers.isComputer(m_game.currentPlayer()) &&
           m_game.flips().back().position == position &&
           m_playingTime.elapsed() - m_game.flips().back().time < 1s;
}

Milliseconds Table::lockTime() const {
    const Rules& rules = m_game.rules();
    const Milliseconds usual =
        m_settings.access.calm ? std::max(rules.missLock, calmMissTime) : rules.missLock;
    const Milliseconds miss = m_settings.missRule == MissRule::Timed ? m_settings.missTime : usual;
    const Milliseconds lock = m_game.moves().back().matched ? rules.matchLock : miss;
    return m_computers.isComputer(m_game.currentPlayer()) ? std::max(lock, computerPace()) : lock;
}

Milliseconds Table::computerPace() const {
    if (m_game.flips().empty())
        return m_pace({});
    const Position last = m_game.flips().back().position;
    return m_pace({.side = m_sides[last], .owner = m_game.owner(last)});
}

GameRecord Table::snapshot() const {
    GameRecord record = m_record;
    record.date = QDateTime::currentDateTimeUtc();
    record.flips = m_game.flips();
    record.elapsed = m_playingTime.elapsed();
    record.comparing = m_game.phase() == Phase::Comparing && !m_game.isDecided();
    return record;
}

void Table::flip(Position position) {
    const bool byComputer = m_computers.isComputer(m_game.currentPlayer());
    const bool wasHinted = hint().has_value();
    if (m_game.flip(position, m_playingTime.elapsed()) == Flip::Refused)
        return;
    m_record.hinted = m_record.hinted || wasHinted;
    // Two windows can resume the same save. From its first flip on, each is a game of its own.
    if (std::exchange(m_needsOwnId, false))
        m_record.id = newGameId();
    m_computers.show(position, m_record.layout[position]);
    waitForWhatIsNext();
    m_recorder(snapshot(), byComputer ? SaveReason::ComputerFlipped : SaveReason::PersonFlipped);
    update(); // after the recorder, so that views also show what it has made of the flip
    emit flipped({position, m_sides[position]}, byComputer);
    if (m_judged)
        emit judged(seenMove(m_game.moves().back()));
}

void Table::settle() {
    const bool alreadyJudged = m_judged;
    m_game.settle();
    waitForWhatIsNext();
    update();
    if (!alreadyJudged)
        emit judged(seenMove(m_game.moves().back()));
    if (m_game.isDecided())
        emit finished();
    else
        m_recorder(snapshot(), SaveReason::Settled);
}

void Table::waitForWhatIsNext() {
    m_countdown.stop();
    m_patience.stop();
    m_missAwaitsPress = m_judged = m_overtime = false;
    if (m_game.phase() == Phase::Comparing) {
        const bool matched = m_game.moves().back().matched;
        m_missAwaitsPress = !matched && m_settings.missRule == MissRule::UntilPress;
        const bool showsMissAtOnce = m_settings.missRule != MissRule::AsMode || m_game.rules().acrossHalves;
        m_judged = matched ? m_game.rules().countsAtOnce : showsMissAtOnce || m_settings.access.calm;
        m_hasWaitedLong = false;
        if (!m_missAwaitsPress)
            waitAllowingForSound(lockTime(), [this] { settle(); });
    } else if (isPersonsTurn()) {
        waitForThePlayer();
    } else if (m_game.phase() == Phase::Playing) {
        waitAllowingForSound(computerPace(), [this] { flip(m_computers.choose(m_game)); });
    }
}

void Table::waitForThePlayer() {
    if (!m_settings.access.calm || isStuck())
        return;
    m_patience.start(waitBeforeHint, [this] {
        m_hasWaitedLong = true;
        update();
        if (isStuck())
            emit becameStuck();
    });
}

void Table::waitAllowingForSound(Milliseconds time, const std::function<void()>& then) {
    const auto goOn = [this, then] {
        if (m_waitingForSound)
            emit soundWaitExpired();
        then();
    };
    m_countdown.start(time, [this, time, goOn] {
        m_overtime = m_waitingForSound && time < longestSoundWait;
        if (!m_overtime) {
            goOn();
            return;
        }
        m_playingTime.setRunning(false);
        m_countdown.start(longestSoundWait - time, goOn);
    });
}

void Table::update() {
    m_countdown.setPaused(m_paused);
    m_patience.setPaused(m_paused);
    m_playingTime.setRunning(!m_paused && !m_overtime && !m_game.flips().empty() && !m_game.isDecided());
    emit changed();
}

} // namespace memorygame
