#include "memorygame/engine/rules.h"

#include <gtest/gtest.h>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

void expectMode(std::string_view key, BoardSpec board, Milliseconds matchLock, Milliseconds missLock) {
    const Mode* mode = findMode(key);
    ASSERT_NE(mode, nullptr) << key;
    EXPECT_EQ(mode->rules.board, board) << key;
    EXPECT_EQ(mode->rules.matchLock, matchLock) << key;
    EXPECT_EQ(mode->rules.missLock, missLock) << key;
}

TEST(Modes, HaveTheirBoardsAndTimings) {
    expectMode("classic", {8, 2}, 700ms, 700ms);
    expectMode("numbers", {18, 2}, 3s, 3s);
    expectMode("arcade-easy", {4, 2, 2s}, 250ms, 700ms);
    expectMode("arcade-medium", {8, 2, 4s}, 250ms, 700ms);
    expectMode("arcade-hard", {16, 2, 8s}, 250ms, 700ms);
    expectMode("arcade-expert", {32, 3, 16s}, 250ms, 700ms);
    expectMode("custom", {6, 2}, 700ms, 700ms);
    EXPECT_EQ(modes().front().key, "classic");
    EXPECT_EQ(findMode("chess"), nullptr);
}

TEST(Modes, LoseTheirPreviewAndScoreForSeveralPlayers) {
    const Mode& mode = *findMode("arcade-hard");
    const Rules rules = rulesFor(mode, mode.rules.board, {.count = 2});
    EXPECT_FALSE(rules.board.hasPreview());
    EXPECT_FALSE(rules.scored);
    EXPECT_EQ(rules.matchLock, 250ms);
}

TEST(BoardSpec, RunsFromTwoGroupsToAHundredCards) {
    for (const BoardSpec& board : {BoardSpec{2, 2}, {50, 2, 60s}, {33, 3}, {25, 4}})
        EXPECT_TRUE(board.isValid()) << board.cards();
    for (const BoardSpec& board :
         {BoardSpec{1, 2}, {51, 2}, {34, 3}, {4, 5}, {4, 0}, {4, 2, 61s}, {4, 2, -1s}})
        EXPECT_FALSE(board.isValid()) << board.cards();
}

TEST(Columns, MakeAFullRectangleWhereOneIsSensible) {
    for (const auto& [cards, columns] :
         {std::pair{4, 2}, {8, 4}, {16, 4}, {32, 8}, {36, 6}, {96, 12}, {100, 10}})
        EXPECT_EQ(columnsFor(cards), columns) << cards;
}

TEST(Columns, LeaveTheLastRowMoreThanHalfFull) {
    for (int cards = 4; cards <= BoardSpec::maxCards; ++cards) {
        const int columns = columnsFor(cards);
        EXPECT_GT(((cards - 1) % columns + 1) * 2, columns) << cards;
        EXPECT_LE(columns, 15) << cards;
        EXPECT_LE((cards + columns - 1) / columns, 10) << cards;
    }
}

} // namespace
} // namespace memorygame
