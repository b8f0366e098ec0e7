#pragma once

#include "memorygame/storage/game_record.h"

namespace memorygame {

/// One move of a finished game, explained.
struct ReviewStep {
    std::vector<Position> turned;
    bool matched = false;
    bool slipped = false;
    /// A partner that had been seen and was passed over.
    std::optional<Position> missedPartner;
    /// The move's cards, their places and its result.
    QString what;
    /// Explains the move's slips, or praises a move without any. Empty if the game has no par.
    QString why;
};

[[nodiscard]] QList<ReviewStep> reviewSteps(const GameRecord& record);

} // namespace memorygame
