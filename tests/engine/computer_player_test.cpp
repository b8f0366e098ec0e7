#include "engine/play.h"

#include <gmock/gmock.h>

namespace memorygame {
namespace {

const ComputerLevel& level(std::string_view key) {
    return *findComputerLevel(key);
}

/// Plays the first flips of a deal, and returns the computer's choices: one more than it has seen.
std::vector<Position> choicesOn(const ComputerLevel& computerLevel, const std::vector<Symbol>& layout,
                                int flips) {
    const Rules rules{.seats = {.count = 2}};
    ComputerPlayer computer(computerLevel, rules, 5);
    std::vector<Position> choices{computer.choose()};
    for (int flip = 0; flip < flips; ++flip) {
        computer.see(choices.back(), layout[choices.back()]);
        choices.push_back(computer.choose());
    }
    return choices;
}

TEST(ComputerPlayer, ChoosesTheSameHoweverTheUnseenCardsLie) {
    for (const ComputerLevel& computerLevel : computerLevels()) {
        for (DealNumber deal = 1; deal <= 100; ++deal) {
            const std::vector<Symbol> layout = dealSymbols(8, 2, deal);
            const int flips = static_cast<int>(deal % 12);
            const std::vector<Position> choices = choicesOn(computerLevel, layout, flips);
            std::vector<Position> unseen = Random(deal).permutation(16);
            for (int flip = 0; flip < flips; ++flip)
                std::erase(unseen, choices[flip]);
            std::vector<Symbol> rearranged = layout;
            for (std::size_t index = 0; index < unseen.size(); ++index)
                rearranged[unseen[index]] = layout[unseen[(index + 1) % unseen.size()]];
            ASSERT_NE(rearranged, layout);
            ASSERT_EQ(choicesOn(computerLevel, rearranged, flips), choices);
        }
    }
}

TEST(ComputerPlayer, ForgetsOlderCardsFirst) {
    ComputerPlayer computer({.shortestSpan = 2, .longestSpan = 2}, {}, 1);
    for (const Position position : {0, 1, 2, 3})
        computer.see(position, position);
    ComputerPlayer askedForARecentCard = computer;
    askedForARecentCard.see(10, 3);
    computer.see(10, 0);
    int oldCardFound = 0;
    for (int attempt = 0; attempt < 130; ++attempt) {
        EXPECT_EQ(askedForARecentCard.choose(), 3);
        oldCardFound += computer.choose() == 0 ? 1 : 0;
    }
    EXPECT_LT(oldCardFound, 30);
}

TEST(ComputerPlayer, FinishesEveryKindOfGameWithLegalFlips) {
    for (const ComputerLevel& computerLevel : computerLevels()) {
        for (DealNumber deal = 1; deal <= 60; ++deal) {
            const BoardSpec board{2 + static_cast<int>(deal % 4), 2 + static_cast<int>(deal % 3)};
            const std::vector<ComputerLevel> players(2 + deal / 25, computerLevel);
            ASSERT_EQ(playOut({.board = board}, players, deal).phase(), Phase::Finished) << deal;
        }
    }
}

TEST(ComputerPlayer, EachForgetfulLevelBeatsTheOneBelow) {
    EXPECT_GE(playMatch(level("easy"), noMemory, 2000).shareOfDecided(), 0.65);
    EXPECT_GE(playMatch(level("medium"), level("easy"), 2000).shareOfDecided(), 0.65);
    EXPECT_GE(playMatch(level("hard"), level("medium"), 2000).shareOfDecided(), 0.65);
}

TEST(ComputerPlayer, PerfectLeadsAPerfectMemoryThatAlwaysTurnsNewCards) {
    EXPECT_NEAR(playMatch(level("perfect"), greedyMemory, 20'000).meanLead, 0.82, 0.1);
}

TEST(ExpectedLeads, GivesTheStartersKnownLeads) {
    const ExpectedLeads table(8);
    EXPECT_NEAR(table.lead(2, 0), -2.0 / 3, 1e-12);
    EXPECT_NEAR(table.lead(3, 0), -1.0 / 5, 1e-12);
    EXPECT_NEAR(table.lead(4, 0), -4.0 / 35, 1e-12);
    EXPECT_NEAR(table.lead(8, 0), 4652.0 / 96525, 1e-12);
}

} // namespace
} // namespace memorygame
