#pragma once

#include "memorygame/storage/scores.h"

namespace memorygame {

/// The straight line that best fits the slips per pair of some solo games, from the first game to the last.
struct Trend {
    static constexpr qsizetype fewestGames = 4;

    double first = 0;
    double last = 0;

    /// Empty for fewer than `fewestGames`. The games are oldest first.
    [[nodiscard]] static std::optional<Trend> of(const QList<Score>& games);
};

/// Answers "Am I getting better?" in one sentence.
[[nodiscard]] QString progressSentence(const QList<Score>& games);

} // namespace memorygame
