#pragma once

#include <span>
#include <string_view>

namespace memorygame {

struct ComputerLevel {
    /// The key is used on the command line and in stored games, so it must not change.
    std::string_view key;
    /// After each move the computer remembers only its latest cards: a random number in this range.
    int shortestSpan;
    int longestSpan;
    /// Whether the computer plays for the best expected lead, in a game of pairs for two.
    bool playsForLead = false;
};

/// Every level, weakest first.
[[nodiscard]] std::span<const ComputerLevel> computerLevels();

/// Null for an unknown key.
[[nodiscard]] const ComputerLevel* findComputerLevel(std::string_view key);

} // namespace memorygame
