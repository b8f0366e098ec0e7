#include "memorygame/ui/game/game_controller.h"

#include "memorygame/ui/game/dealer.h"
#include "memorygame/ui/game/pausable_timer.h"

#include <QRandomGenerator>

#include <algorithm>

namespace memorygame {

using namespace std::chrono_literals;

GameController::GameController(const Settings& settings, Stopwatch::Clock clock)
    : m_settings(settings), m_stopwatch(std::move(clock)),
      m_comparisonTimer(new PausableTimer("comparison", this)),
      m_previewTimer(new PausableTimer("preview", this)),
      m_computerTimer(new PausableTimer("computer", this)) {
    connect(m_comparisonTimer, &QTimer::timeout, this, &GameController::settle);
    connect(m_previewTimer, &QTimer::timeout, this, &GameController::endPreview);
    connect(m_computerTimer, &QTimer::timeout, this,
            [this] { flip(m_computers[game().currentPlayer()].value().choose()); });
}

void GameController::begin(GameRecord record, QList<Face> faces, Origin origin) {
    for (PausableTimer* timer : {m_comparisonTimer, m_previewTimer, m_computerTimer})
        timer->cancel();
    m_record = std::move(record);
    m_faces = std::move(faces);
    m_origin = origin;
    m_game = origin == Origin::Resumed ? m_record.game().value() : Game(m_record.rules(), m_record.layout);
    m_pauses.erase(PauseReason::Player);
    m_missHeld = m_judged = false;
    m_needsOwnId = origin == Origin::Resumed;
    m_stopwatch.reset(m_record.elapsed);
    updateClocks();
    seatComputers();
    if (game().phase() == Phase::Comparing)
        startComparison();
    scheduleComputer();
    emit began();
}

void GameController::startPreview() {
    if (game().phase() != Phase::Waiting || m_origin == Origin::Placeholder)
        return;
    m_game->startPreview();
    m_record.untimedPreview = m_settings.untimedPreview;
    if (!m_record.untimedPreview)
        m_previewTimer->run(game().rules().board.preview);
    emit changed();
    emit previewStarted();
}

void GameController::endPreview() {
    if (game().phase() != Phase::Preview || isPaused())
        return;
    m_previewTimer->cancel();
    m_game->startPlay();
    emit changed();
    emit previewEnded();
}

void GameController::press(Position position) {
    if (m_missHeld && !isPaused()) {
        // With a computer at the table, a press anywhere is the word to go on.
        const bool goOn = isComputer(game().currentPlayer()) || isComputer(game().nextPlayer());
        const bool matched = game().board().state(position) == CardState::Matched;
        if (goOn || !matched)
            closeHeldMiss();
        if (goOn && (matched || isComputer(game().currentPlayer())))
            return;
    }
    if (const auto refusal = refusalOf(position))
        emit refused(*refusal);
    else
        flip(position);
}

void GameController::closeHeldMiss() {
    if (m_missHeld && !isPaused())
        settle();
}

void GameController::setPaused(PauseReason reason, bool paused) {
    if (paused)
        m_pauses.insert(reason);
    else
        m_pauses.erase(reason);
    updateClocks();
    emit changed();
}

void GameController::togglePause() {
    if (!isUnderWay())
        return;
    setPaused(PauseReason::Player, !isPausedByPlayer());
    emit pauseToggled(isPausedByPlayer());
}

GameRecord GameController::snapshot() const {
    GameRecord record = m_record;
    record.date = QDateTime::currentDateTimeUtc();
    record.flips = game().flips();
    record.elapsed = m_stopwatch.elapsed();
    record.comparing = game().phase() == Phase::Comparing && !game().isDecided();
    return record;
}

std::optional<Face> GameController::visibleFace(Position position) const {
    // A match that counts at once is still shown until its comparison ends.
    const bool inLastMove = game().phase() == Phase::Comparing &&
                            std::ranges::count(game().moves().back().positions, position) > 0;
    const bool blank = m_settings.blankMatched && game().owner(position) && !inLastMove;
    if (isPaused() || blank || !game().isFaceUp(position))
        return std::nullopt;
    return m_faces[position];
}

bool GameController::isUnderWay() const {
    return m_origin != Origin::Placeholder && game().phase() != Phase::Waiting &&
           game().phase() != Phase::Finished;
}

const Move* GameController::lastJudgedMove() const {
    const bool pending = game().phase() == Phase::Comparing && !m_judged;
    const auto judged = std::ssize(game().moves()) - (pending ? 1 : 0);
    return judged > 0 ? &game().moves()[judged - 1] : nullptr;
}

Milliseconds GameController::previewLeft() const {
    return m_previewTimer->remaining();
}

std::optional<Refusal> GameController::refusalOf(Position position) const {
    const CardState state = game().board().state(position);
    if (game().phase() == Phase::Finished)
        return Refusal::Finished;
    if (!isUnderWay() || isPaused())
        return Refusal::Covered;
    if (game().phase() == Phase::Preview)
        return Refusal::Preview;
    if (isComputer(turn()))
        return Refusal::ComputersTurn;
    if (state != CardState::FaceDown)
        return state == CardState::Matched ? Refusal::Matched : Refusal::AlreadyOpen;
    return game().phase() == Phase::Comparing ? std::optional(Refusal::Comparing) : std::nullopt;
}

Milliseconds GameController::lockTime() const {
    const Rules& rules = game().rules();
    const Milliseconds miss = m_settings.missRule == MissRule::Timed ? m_settings.missTime : rules.missLock;
    const Milliseconds lock = game().moves().back().matched ? rules.matchLock : miss;
    return isComputer(game().currentPlayer()) ? std::max(lock, computerPace()) : lock;
}

/// Long enough for a screen reader to say the last card and its place, or the last result.
Milliseconds GameController::computerPace() const {
    if (m_settings.quickComputer)
        return 900ms;
    const qsizetype letters =
        game().flips().empty() ? 0 : m_faces[game().flips().back().position].name.size();
    return 2400ms + letters * 70ms;
}

void GameController::seatComputers() {
    m_computers.assign(game().rules().seats.count, std::nullopt);
    for (qsizetype seat = 0; seat < m_record.players.size(); ++seat) {
        if (const ComputerLevel* level = m_record.players[seat].computer)
            m_computers[seat].emplace(*level, game().rules(), QRandomGenerator::global()->generate());
    }
    for (const TimedFlip& earlier : game().flips())
        showComputers(earlier.position);
}

void GameController::showComputers(Position position) {
    for (std::optional<ComputerPlayer>& computer : m_computers) {
        if (computer)
            computer->see(position, m_record.layout[position]);
    }
}

void GameController::flip(Position position) {
    const Flip result = m_game->flip(position, m_stopwatch.elapsed());
    if (result == Flip::Refused)
        return;
    // Two windows can resume the same save. From its first flip on, each is a game of its own.
    if (std::exchange(m_needsOwnId, false))
        m_record.id = newGameId();
    updateClocks();
    showComputers(position);
    if (result == Flip::GroupComplete)
        startComparison();
    scheduleComputer();
    emit changed();
    emit flipped(position);
    if (m_judged)
        emit judged();
}

void GameController::startComparison() {
    const bool matched = game().moves().back().matched;
    m_missHeld = !matched && m_settings.missRule == MissRule::UntilPress;
    m_judged = matched ? game().rules().countsAtOnce : m_settings.missRule != MissRule::AsMode;
    if (!m_missHeld)
        m_comparisonTimer->run(lockTime());
}

void GameController::settle() {
    const bool alreadyJudged = std::exchange(m_judged, false);
    m_missHeld = false;
    m_game->settle();
    scheduleComputer();
    emit changed();
    if (!alreadyJudged)
        emit judged();
    emit settled();
}

void GameController::scheduleComputer() {
    if (isUnderWay() && game().phase() == Phase::Playing && isComputer(game().currentPlayer()))
        m_computerTimer->run(computerPace());
}

void GameController::updateClocks() {
    const bool paused = !m_pauses.empty();
    for (PausableTimer* timer : {m_comparisonTimer, m_previewTimer, m_computerTimer})
        timer->setPaused(paused);
    m_stopwatch.setRunning(!paused && !game().flips().empty() && !game().isDecided());
}

} // namespace memorygame
