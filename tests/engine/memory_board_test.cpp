#include "engine/play.h"

#include <gmock/gmock.h>

#include <stdexcept>

namespace memorygame {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

MemoryBoard boardAfter(std::string_view layout, const std::vector<Position>& flips, int groupSize = 2) {
    MemoryBoard board(layoutOf(layout), groupSize);
    for (const Position position : flips) {
        board.resolve();
        EXPECT_NE(board.flip(position), Flip::Refused);
    }
    return board;
}

TEST(MemoryBoard, StartsWithEveryCardFaceDown) {
    const MemoryBoard board = MemoryBoard::shuffled(8, 2, 1);
    EXPECT_EQ(board.cardCount(), 16);
    EXPECT_EQ(board.moves(), 0);
    EXPECT_EQ(board.matchedGroups(), 0);
    for (Position position = 0; position < 16; ++position)
        EXPECT_EQ(board.visibleSymbol(position), std::nullopt);
}

TEST(MemoryBoard, CountsAMoveAtTheSecondCard) {
    MemoryBoard board(layoutOf("ABAB"));
    EXPECT_EQ(board.flip(1), Flip::Turned);
    EXPECT_EQ(board.visibleSymbol(1), 1);
    EXPECT_EQ(board.moves(), 0);
    EXPECT_EQ(board.flip(0), Flip::GroupComplete);
    EXPECT_EQ(board.moves(), 1);
}

TEST(MemoryBoard, CountsAMatchOnlyWhenItIsResolved) {
    MemoryBoard board = boardAfter("ABAB", {0, 2});
    EXPECT_EQ(board.matchedGroups(), 0);
    board.resolve();
    EXPECT_EQ(board.matchedGroups(), 1);
    EXPECT_EQ(board.state(0), CardState::Matched);
    EXPECT_EQ(board.visibleSymbol(2), 0);
}

TEST(MemoryBoard, TurnsAMissBack) {
    MemoryBoard board = boardAfter("ABAB", {0, 1});
    board.resolve();
    EXPECT_EQ(board.matchedGroups(), 0);
    EXPECT_EQ(board.visibleSymbol(0), std::nullopt);
    EXPECT_EQ(board.visibleSymbol(1), std::nullopt);
}

TEST(MemoryBoard, RefusesAThirdCardDuringTheComparisonAndQueuesNothing) {
    MemoryBoard board = boardAfter("ABAB", {0, 1});
    EXPECT_EQ(board.flip(2), Flip::Refused);
    board.resolve();
    EXPECT_THAT(board.openCards(), IsEmpty());
    EXPECT_EQ(board.moves(), 1);
}

TEST(MemoryBoard, RefusesTheOpenCardAMatchedCardAndAPlaceOffTheBoard) {
    MemoryBoard board = boardAfter("ABAB", {0, 2, 1});
    for (const Position position : {1, 0, -1, 4})
        EXPECT_EQ(board.flip(position), Flip::Refused) << position;
    EXPECT_THAT(board.openCards(), ElementsAre(1));
}

TEST(MemoryBoard, LeavesAnUnfinishedGroupOpenWhenAskedToResolve) {
    MemoryBoard board = boardAfter("ABAB", {3});
    board.resolve();
    EXPECT_THAT(board.openCards(), ElementsAre(3));
}

TEST(MemoryBoard, JudgesATripleOnlyAtItsThirdCard) {
    MemoryBoard board = boardAfter("ABABAB", {0, 1}, 3);
    EXPECT_FALSE(board.isComparing());
    EXPECT_EQ(board.flip(2), Flip::GroupComplete);
    EXPECT_FALSE(board.isMatch());
}

TEST(MemoryBoard, IsSolvedByItsLastMatch) {
    MemoryBoard board = boardAfter("ABAB", {0, 2, 1, 3});
    EXPECT_FALSE(board.isSolved());
    board.resolve();
    EXPECT_TRUE(board.isSolved());
}

TEST(MemoryBoard, RejectsCardsThatCannotAllBeMatched) {
    EXPECT_THROW(MemoryBoard(layoutOf("ABA")), std::invalid_argument);
    EXPECT_THROW(MemoryBoard(layoutOf("AAAA")), std::invalid_argument);
    EXPECT_THROW(MemoryBoard(layoutOf("")), std::invalid_argument);
    EXPECT_THROW(MemoryBoard(layoutOf("AB"), 1), std::invalid_argument);
    EXPECT_THROW((void)MemoryBoard::shuffled(-1, 2, 1), std::invalid_argument);
}

void expectInvariants(const MemoryBoard& board, const std::vector<Symbol>& layout, int acceptedFlips) {
    int open = 0;
    int matched = 0;
    for (Position position = 0; position < board.cardCount(); ++position) {
        const CardState state = board.state(position);
        open += state == CardState::Open ? 1 : 0;
        matched += state == CardState::Matched ? 1 : 0;
        ASSERT_EQ(board.visibleSymbol(position),
                  state == CardState::FaceDown ? std::nullopt : std::optional(layout[position]));
    }
    ASSERT_EQ(open, std::ssize(board.openCards()));
    ASSERT_LE(open, board.groupSize());
    ASSERT_EQ(matched, board.matchedGroups() * board.groupSize());
    ASSERT_EQ(board.moves(), acceptedFlips / board.groupSize());
    ASSERT_LE(board.matchedGroups(), board.moves());
}

TEST(MemoryBoard, KeepsItsInvariantsUnderRandomPlay) {
    for (DealNumber deal = 1; deal <= 150; ++deal) {
        Random random(deal);
        const int groups = 2 + random.below(4);
        const int groupSize = 2 + random.below(3);
        const std::vector<Symbol> layout = dealSymbols(groups, groupSize, deal);
        MemoryBoard board = MemoryBoard::shuffled(groups, groupSize, deal);
        int accepted = 0;
        for (int step = 0; step < 1000 && !board.isSolved(); ++step) {
            if (random.below(3) == 0)
                board.resolve();
            else if (board.flip(random.below(board.cardCount() + 2) - 1) != Flip::Refused)
                ++accepted;
            ASSERT_NO_FATAL_FAILURE(expectInvariants(board, layout, accepted)) << "deal " << deal;
        }
    }
}

} // namespace
} // namespace memorygame
