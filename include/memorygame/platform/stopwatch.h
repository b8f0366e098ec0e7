#pragma once

#include "memorygame/platform/clock.h"

#include <optional>

namespace memorygame {

/// Adds up the time for which it runs.
class Stopwatch {
public:
    explicit Stopwatch(const Clock& clock) : m_clock(clock) {}

    /// Stops the watch and sets its time to `elapsed`.
    void reset(Milliseconds elapsed = {}) {
        m_banked = elapsed;
        m_started.reset();
    }
    void restart() {
        reset();
        setRunning(true);
    }
    void setRunning(bool running) {
        if (running == isRunning())
            return;
        reset(elapsed());
        if (running)
            m_started = m_clock.now();
    }

    [[nodiscard]] bool isRunning() const { return m_started.has_value(); }
    [[nodiscard]] Milliseconds elapsed() const {
        return m_started ? m_banked + m_clock.now() - *m_started : m_banked;
    }
    /// Whether the watch is running and has not reached `time` yet.
    [[nodiscard]] bool isWithin(Milliseconds time) const { return isRunning() && elapsed() < time; }

private:
    const Clock& m_clock;
    Milliseconds m_banked{0};
    std::optional<Milliseconds> m_started;
};

} // namespace memorygame
