#pragma once

#include "memorygame/storage/scores.h"

namespace memorygame {

/// What is said about a finished game. Any part may be empty.
struct Result {
    QString headline;
    QString rank;
    /// For a child to understand.
    QString sentence;
    /// "Time: 0:42", "Par: 12.4" and so on.
    QStringList figures;
    QString explanation;
};

[[nodiscard]] Result resultOf(const GameRecord& record, std::optional<Rank> rank);

/// Which parts of the window a game has.
struct Furniture {
    bool together = false;
    bool moves = false;
    bool score = false;
    /// The count of matches, the New game button and the line that says how a move went.
    bool progress = false;
    /// Each player's count, and a result at the end.
    bool verdict = false;
    bool playAgain = false;

    [[nodiscard]] static Furniture of(const GameRecord& record, bool justPlay);
};

} // namespace memorygame
