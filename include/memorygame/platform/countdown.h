#pragma once

#include "memorygame/platform/stopwatch.h"

#include <QTimer>

#include <functional>

namespace memorygame {

/// Waits on a clock, and keeps its remaining time through a pause. A QTimer wakes it.
class Countdown {
public:
    explicit Countdown(const Clock& clock);

    /// Replaces any wait under way. During a pause, the new wait begins when the pause ends.
    void start(Milliseconds duration, std::function<void()> then);
    void stop();
    /// Ends the wait now, or when a pause ends.
    void hurry();
    void setPaused(bool paused);

    /// Empty if nothing is being waited for.
    [[nodiscard]] std::optional<Milliseconds> left() const;

private:
    /// Ends the wait if its time has come.
    void check();
    void setTimer();

    Stopwatch m_waited;
    Milliseconds m_duration{0};
    std::function<void()> m_then;
    bool m_paused = false;
    QTimer m_timer;
};

} // namespace memorygame
