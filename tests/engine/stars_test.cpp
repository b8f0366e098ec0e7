#include "memorygame/engine/deal.h"
#include "memorygame/engine/review.h"

#include <gmock/gmock.h>

#include <set>

namespace memorygame {
namespace {

std::vector<TimedFlip> untimed(const std::vector<Position>& positions) {
    std::vector<TimedFlip> flips;
    for (const Position position : positions)
        flips.push_back({position, {}});
    return flips;
}

TEST(Stars, GoBySlipsForEachPair) {
    EXPECT_EQ(starsFor(2, 8), 3);
    EXPECT_EQ(starsFor(2.1, 8), 2);
    EXPECT_EQ(starsFor(6, 8), 2);
    EXPECT_EQ(starsFor(600, 8), 1);
}

TEST(Stars, AreTheSameWithGoodLuckAndBad) {
    const std::vector<Symbol> layout{0, 1, 0, 1};
    EXPECT_EQ(slipsOf({.board = {2, 2}}, layout, untimed({0, 2, 1, 3})), 0);
    EXPECT_EQ(slipsOf({.board = {2, 2}}, layout, untimed({0, 1, 2, 0, 1, 3})), 0);
}

TEST(Stars, CountOnlyForgettingWhereThereIsNoPar) {
    const Rules triples{.board = {3, 3}};
    const std::vector<Symbol> layout{0, 1, 2, 0, 1, 2, 0, 1, 2};
    EXPECT_EQ(slipsOf(triples, layout, untimed({0, 1, 2, 3, 0, 4})), 0);
    EXPECT_EQ(slipsOf(triples, layout, untimed({0, 1, 2, 3, 1, 4})), 1);
    EXPECT_EQ(slipsOf(triples, layout, untimed({0, 1, 3, 6, 7, 8})), 1);
}

TEST(Halves, HoldOneCardOfEveryPairEach) {
    for (int pairs = 2; pairs <= 50; ++pairs) {
        const std::vector<DealtCard> cards = inHalves(dealCards(pairs, 2, 7));
        std::set<std::pair<Symbol, int>> distinct;
        for (Position position = 0; position < pairs * 2; ++position) {
            ASSERT_EQ(cards[position].copy, isInSecondHalf(position, pairs * 2) ? 1 : 0) << pairs;
            distinct.insert({cards[position].symbol, cards[position].copy});
        }
        EXPECT_EQ(distinct.size(), pairs * 2);
    }
}

TEST(Halves, LieSideBySideWhereTheRowsAreOdd) {
    EXPECT_TRUE(isInSecondHalf(2, 12) && !isInSecondHalf(9, 12));
    EXPECT_TRUE(!isInSecondHalf(7, 16) && isInSecondHalf(8, 16));
}

TEST(BoardSizes, EndAtTheDeckOrTheLargestBoard) {
    EXPECT_THAT(boardSizes(2, 7), testing::ElementsAre(2, 3, 4, 6, 7));
    EXPECT_EQ(boardSizes(4, 1000).back(), 25);
}

} // namespace
} // namespace memorygame
