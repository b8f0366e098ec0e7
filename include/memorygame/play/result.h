#pragma once

#include "memorygame/storage/standings.h"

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

} // namespace memorygame
