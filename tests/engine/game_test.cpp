#include "engine/play.h"

#include <gmock/gmock.h>

namespace memorygame {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;

Game arcadeGame() {
    return {rulesFor(*findMode("arcade-easy"), {2, 2, 2s}), layoutOf("ABAB")};
}

void playMove(Game& game, Position first, Position second, Milliseconds taken = 0ms) {
    ASSERT_EQ(game.flip(first, 5s), Flip::Turned);
    ASSERT_EQ(game.flip(second, 5s + taken), Flip::GroupComplete);
}

TEST(Game, ShowsEveryCardOnlyDuringThePreviewAndRefusesFlipsUntilItEnds) {
    Game game = arcadeGame();
    EXPECT_FALSE(game.isFaceUp(0));
    EXPECT_EQ(game.flip(0, 0ms), Flip::Refused);
    game.startPreview();
    EXPECT_TRUE(game.isFaceUp(0));
    EXPECT_EQ(game.flip(0, 0ms), Flip::Refused);
    game.startPlay();
    game.startPreview();
    EXPECT_FALSE(game.isFaceUp(0));
    EXPECT_EQ(game.flip(0, 0ms), Flip::Turned);
}

TEST(Game, ScoresAMatchByItsSpeed) {
    for (const auto& [taken, points] : {std::pair{0ms, 1100}, {400ms, 700}, {1000ms, 100}, {1500ms, 100}}) {
        Game game = arcadeGame();
        game.startPlay();
        playMove(game, 0, 2, taken);
        EXPECT_EQ(game.score(), points);
    }
}

TEST(Game, TimesATripleFromItsFirstFlipToItsLast) {
    const std::vector<TimedFlip> flips{{0, 100ms}, {1, 300ms}, {2, 700ms}};
    const Rules rules = rulesFor(*findMode("arcade-expert"), {2, 3, 1s});
    EXPECT_EQ(Game::replay(rules, layoutOf("AAABBB"), flips).value().score(), 500);
}

TEST(Game, ScoresNothingForAMiss) {
    Game game = arcadeGame();
    game.startPlay();
    playMove(game, 0, 1);
    EXPECT_EQ(game.score(), 0);
}

TEST(Game, CountsAnArcadeMatchAtOnceButStaysLocked) {
    Game game = arcadeGame();
    game.startPlay();
    playMove(game, 0, 2);
    EXPECT_EQ(game.board().matchedGroups(), 1);
    EXPECT_EQ(game.flip(1, 6s), Flip::Refused);
    game.settle();
    EXPECT_EQ(game.flip(1, 6s), Flip::Turned);
}

TEST(Game, IsDecidedAtItsLastFlipAndFinishedAfterTheComparison) {
    Game game = Game::replay({.board = {2, 2}}, layoutOf("ABAB"), flipsOf({0, 2, 1})).value();
    EXPECT_FALSE(game.isDecided());
    EXPECT_EQ(game.flip(3, 0ms), Flip::GroupComplete);
    EXPECT_TRUE(game.isDecided());
    EXPECT_EQ(game.phase(), Phase::Comparing);
    game.settle();
    EXPECT_EQ(game.phase(), Phase::Finished);
}

TEST(Game, GivesAnotherTurnForAMatchAndPassesItOnForAMiss) {
    Game game({.board = {3, 2}, .seats = {.count = 3, .first = 2}}, layoutOf("ABCABC"));
    playMove(game, 0, 3);
    game.settle();
    EXPECT_EQ(game.currentPlayer(), 2);
    EXPECT_EQ(game.owner(3), 2);
    playMove(game, 1, 2);
    game.settle();
    EXPECT_EQ(game.currentPlayer(), 0);
    EXPECT_EQ(game.owner(1), std::nullopt);
    EXPECT_THAT(game.leaders(), ElementsAre(2));
}

TEST(Game, CallsATieATie) {
    const Rules rules{.board = {4, 2}, .seats = {.count = 3}};
    Game game = Game::replay(rules, layoutOf("AABBCCDD"), flipsOf({0, 1, 2, 3, 4, 6, 4, 5, 6, 7})).value();
    game.settle();
    EXPECT_THAT(game.leaders(), ElementsAre(0, 1));
}

TEST(Game, ReplaysOnlyLegalFlips) {
    const Rules rules{.board = {2, 2}};
    EXPECT_TRUE(Game::replay(rules, layoutOf("ABAB"), flipsOf({0, 1, 0})));
    EXPECT_FALSE(Game::replay(rules, layoutOf("ABAB"), flipsOf({0, 0})));
    EXPECT_FALSE(Game::replay(rules, layoutOf("ABAB"), flipsOf({4})));
    EXPECT_FALSE(Game::replay(rules, layoutOf("ABAB"), flipsOf({0, 2, 0})));
    EXPECT_FALSE(Game::replay(rules, layoutOf("ABAC"), {}));
    EXPECT_FALSE(Game::replay(rules, layoutOf("ABAB"), std::vector<TimedFlip>{{0, 9ms}, {1, 8ms}}));
}

} // namespace
} // namespace memorygame
