#pragma once

#include "memorygame/engine/types.h"

#include <functional>
#include <optional>

namespace memorygame {

/// Tells the time, and never runs backwards. Tests pass one that only they move.
using Clock = std::function<Milliseconds()>;

[[nodiscard]] inline Milliseconds steadyNow() {
    return std::chrono::duration_cast<Milliseconds>(std::chrono::steady_clock::now().time_since_epoch());
}

/// Adds up the time for which it runs.
class Stopwatch {
public:
    explicit Stopwatch(Clock clock) : m_clock(std::move(clock)) {}

    /// Stops it at `elapsed`.
    void reset(Milliseconds elapsed) {
        m_banked = elapsed;
        m_started.reset();
    }

    void setRunning(bool running) {
        if (running == m_started.has_value())
            return;
        reset(elapsed());
        if (running)
            m_started = m_clock();
    }

    [[nodiscard]] Milliseconds elapsed() const {
        return m_started ? m_banked + m_clock() - *m_started : m_banked;
    }

private:
    Clock m_clock;
    Milliseconds m_banked{0};
    std::optional<Milliseconds> m_started;
};

} // namespace memorygame
