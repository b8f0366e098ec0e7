#include "memorygame/engine/computer_level.h"

#include "memorygame/engine/rules.h"

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

constexpr std::array allLevels{
    ComputerLevel{.key = "easy", .shortestSpan = 0, .longestSpan = 1},
    ComputerLevel{.key = "medium", .shortestSpan = 1, .longestSpan = 4},
    ComputerLevel{.key = "hard", .shortestSpan = 4, .longestSpan = 12},
    ComputerLevel{.key = "perfect",
                  .shortestSpan = BoardSpec::maxCards,
                  .longestSpan = BoardSpec::maxCards,
                  .playsForLead = true},
};

} // namespace

std::span<const ComputerLevel> computerLevels() {
    return allLevels;
}

const ComputerLevel* findComputerLevel(std::string_view key) {
    const auto found = std::ranges::find(computerLevels(), key, &ComputerLevel::key);
    return found == computerLevels().end() ? nullptr : &*found;
}

} // namespace memorygame
