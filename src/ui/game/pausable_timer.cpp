#include "memorygame/ui/game/pausable_timer.h"

namespace memorygame {

PausableTimer::PausableTimer(const char* name, QObject* parent) : QTimer(parent) {
    setObjectName(name);
    setSingleShot(true);
    setTimerType(Qt::PreciseTimer);
}

void PausableTimer::run(Milliseconds duration) {
    cancel();
    if (m_paused)
        m_held = duration;
    else
        start(duration);
}

void PausableTimer::cancel() {
    stop();
    m_held.reset();
}

void PausableTimer::setPaused(bool paused) {
    if (paused == m_paused)
        return;
    m_paused = paused;
    if (isActive() || m_held)
        run(remaining());
}

Milliseconds PausableTimer::remaining() const {
    return isActive() ? remainingTimeAsDuration() : m_held.value_or(Milliseconds{0});
}

} // namespace memorygame
