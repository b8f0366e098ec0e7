#pragma once

#include <span>
#include <string_view>

namespace memorygame {

struct ComputerLevel {
    /// Stable: used on the command line and in stored games.
    std::string_view key;
    /// After each move it keeps only the cards it saw last: a number of them drawn from this range.
    int shortestSpan;
    int longestSpan;
    /// Whether it plays for the best expected lead, in a game of pairs for two.
    bool playsForLead = false;
};

/// Every level, weakest first.
[[nodiscard]] std::span<const ComputerLevel> computerLevels();

/// Null for an unknown key.
[[nodiscard]] const ComputerLevel* findComputerLevel(std::string_view key);

} // namespace memorygame
