#pragma once

#include "memorygame/session/visible_controls.h"
#include "memorygame/table/seat_view.h"

#include <QCoreApplication>

namespace memorygame {

/// The sentences that say how a move went and what to do next, on the screen and by voice alike.
struct Guidance {
    Q_DECLARE_TR_FUNCTIONS(Guidance)

public:
    const SeatView& view;
    VisibleControls controls;

    /// The line below the board. It may be empty.
    [[nodiscard]] QString line() const;
    [[nodiscard]] QString verdict(const SeenMove& move) const;
    /// Whose turn it is. Empty in a solo game, and after the last move.
    [[nodiscard]] QString turn() const;
    /// Empty unless the player gets a hint, or is stuck where there is none to give.
    [[nodiscard]] QString hint() const;

private:
    [[nodiscard]] QString usualLine() const;
    [[nodiscard]] QString calmLine() const;
    [[nodiscard]] QString firstStep() const;
};

} // namespace memorygame
