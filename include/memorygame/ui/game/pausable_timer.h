#pragma once

#include "memorygame/engine/types.h"

#include <QTimer>

#include <optional>

namespace memorygame {

/// A precise single-shot timer that keeps its remaining time through a pause.
class PausableTimer : public QTimer {
public:
    PausableTimer(const char* name, QObject* parent);

    /// While paused, it begins when the pause ends.
    void run(Milliseconds duration);
    void cancel();
    void setPaused(bool paused);

    /// Zero if it is not set.
    [[nodiscard]] Milliseconds remaining() const;

private:
    bool m_paused = false;
    std::optional<Milliseconds> m_held;
};

} // namespace memorygame
