#pragma once

#include "memorygame/storage/settings.h"
#include "memorygame/storage/standings.h"

namespace memorygame {

/// What is said about a finished game. Any part may be empty.
struct Result {
    QString headline;
    /// Zero for a game together.
    int stars = 0;
    /// A new record, the rank or the streak.
    QString standing;
    /// A summary that a child can understand.
    QString sentence;
    /// "Time: 0:42", "Par: 12.4" and so on, for those who want them.
    QStringList figures;
    /// The game, if its moves can be reviewed.
    std::optional<GameRecord> toReview;
    /// What the button Bigger board deals, if it is offered.
    std::optional<GameSetup> biggerBoard;
};

[[nodiscard]] Result resultOf(const GameRecord& record, const Standing& standing);

} // namespace memorygame
