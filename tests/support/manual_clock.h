#pragma once

#include "memorygame/platform/clock.h"

namespace memorygame {

/// A clock that stands still unless the test moves it.
class ManualClock : public Clock {
public:
    [[nodiscard]] Milliseconds now() const override { return time; }
    [[nodiscard]] QDate today() const override { return day; }
    void pass(Milliseconds duration) {
        time += duration;
        emit jumped();
    }

    Milliseconds time{0};
    QDate day = QDate::currentDate();
};

} // namespace memorygame
