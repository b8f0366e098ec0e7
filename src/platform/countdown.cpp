#include "memorygame/platform/countdown.h"

namespace memorygame {

Countdown::Countdown(const Clock& clock) : m_waited(clock) {
    m_timer.setSingleShot(true);
    m_timer.setTimerType(Qt::PreciseTimer);
    m_timer.callOnTimeout([this] { check(); });
    QObject::connect(&clock, &Clock::jumped, &m_timer, [this] { check(); });
}

void Countdown::start(Milliseconds duration, std::function<void()> then) {
    m_waited.reset();
    m_duration = duration;
    m_then = std::move(then);
    setTimer();
}

void Countdown::stop() {
    start({}, {});
}

void Countdown::hurry() {
    m_duration = {};
    check();
}

void Countdown::setPaused(bool paused) {
    if (std::exchange(m_paused, paused) != paused)
        setTimer();
}

void Countdown::check() {
    const auto then = !m_paused && left() == Milliseconds{0} ? std::exchange(m_then, {}) : nullptr;
    setTimer();
    if (then)
        then();
}

std::optional<Milliseconds> Countdown::left() const {
    return m_then ? std::optional(std::max(Milliseconds{0}, m_duration - m_waited.elapsed())) : std::nullopt;
}

void Countdown::setTimer() {
    m_waited.setRunning(!m_paused);
    if (const auto time = left(); time && !m_paused)
        m_timer.start(*time);
    else
        m_timer.stop();
}

} // namespace memorygame
