#include "memorygame/engine/rules.h"

#include "memorygame/engine/lesson.h"

#include <algorithm>
#include <array>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

constexpr Mode arcade(std::string_view key, BoardSpec board) {
    return {.key = key,
            .rules = {.board = board, .matchLock = 250ms, .countsAtOnce = true, .scored = true},
            .panel = Panel::Score,
            .deck = "mixed"};
}

constexpr std::array modeTable{
    Mode{.key = "classic", .rules = {.board = {8, 2}}, .deck = "classic"},
    Mode{.key = "practice",
         .rules = {.board = {Lesson::roundSize, 2},
                   .matchLock = 500ms,
                   .missLock = 900ms,
                   .countsAtOnce = true,
                   .openCards = true,
                   .acrossHalves = true},
         .deck = "animals",
         .largeDeck = "animals",
         .lesson = true},
    Mode{.key = "numbers",
         .rules = {.board = {18, 2}, .matchLock = 3s, .missLock = 3s},
         .panel = Panel::BoardAlone,
         .deck = "one-to-eighteen",
         .largeDeck = "numbers"},
    arcade("arcade-easy", {4, 2, 2s}),
    arcade("arcade-medium", {8, 2, 4s}),
    arcade("arcade-hard", {16, 2, 8s}),
    arcade("arcade-expert", {32, 3, 16s}),
    Mode{.key = "custom", .rules = {.board = {6, 2}}, .deck = "mixed", .adjustable = true},
    Mode{.key = "daily", .rules = {.board = {10, 2}}, .deck = "mixed", .daily = true},
};

} // namespace

bool BoardSpec::isValid() const {
    return groupSize >= minGroupSize && groupSize <= maxGroupSize && groups >= minGroups &&
           groups <= maxCards / groupSize && preview >= 0s && preview <= maxPreview;
}

std::span<const Mode> modes() {
    return modeTable;
}

const Mode& lessonMode() {
    return *std::ranges::find_if(modes(), &Mode::lesson);
}

const Mode* findMode(std::string_view key) {
    const auto found = std::ranges::find(modes(), key, &Mode::key);
    return found == modes().end() ? nullptr : &*found;
}

Rules rulesFor(const Mode& mode, BoardSpec board, Seats seats, bool openCards) {
    Rules rules = mode.rules;
    rules.board = board;
    rules.seats = seats;
    rules.openCards = rules.openCards || openCards;
    if (seats.count > 1 || rules.openCards)
        rules.board.preview = 0s;
    rules.scored = rules.scored && seats.count == 1;
    return rules;
}

std::vector<int> boardSizes(int groupSize, int most) {
    most = std::clamp(most, BoardSpec::minGroups, BoardSpec::maxCards / groupSize);
    std::vector<int> sizes{2, 3, 4, 6, 8, 10, 12, 15, 18, 24, 32};
    std::erase_if(sizes, [most](int groups) { return groups >= most; });
    sizes.push_back(most);
    return sizes;
}

int columnsFor(int cards) {
    int best = cards;
    int fewestGaps = cards;
    for (int columns = 1; columns <= cards; ++columns) {
        const int rows = (cards + columns - 1) / columns;
        const int gaps = rows * columns - cards;
        const bool sensible = columns >= rows && columns * 2 <= rows * 5; // square to 2.5 times as wide
        if (sensible && gaps < fewestGaps) {
            best = columns;
            fewestGaps = gaps;
        }
    }
    return best;
}

} // namespace memorygame
