#include "engine/play.h"
#include "memorygame/engine/expected_moves.h"
#include "memorygame/engine/review.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <map>
#include <string>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

constexpr double exactly = 1e-9;

Review reviewOf(std::string_view layout, const std::vector<Position>& flips, int groupSize = 2,
                std::chrono::seconds preview = 0s) {
    const BoardSpec board{static_cast<int>(layout.size()) / groupSize, groupSize, preview};
    return reviewGame({.board = board}, layoutOf(layout), flipsOf(flips)).value();
}

/// Expected moves by trying every card in every position, knowing nothing of the recurrence. A table is
/// a string: '?' for an unseen card, a letter for a seen one; matched cards are taken out.
class BruteForce {
public:
    double best(const std::string& table, int open = -1) {
        if (table.empty())
            return 0;
        const auto key = std::pair(table, open);
        if (!m_best.contains(key)) {
            double least = 1e9;
            for (int card = 0; card < std::ssize(table); ++card) {
                if (card != open && !isIdle(table, open, card))
                    least = std::min(least, afterChoosing(table, open, card));
            }
            m_best[key] = least;
        }
        return m_best[key];
    }

private:
    /// Two known cards that differ change nothing and cost a move.
    static bool isIdle(const std::string& table, int open, int card) {
        return open >= 0 && table[card] != '?' && table[card] != table[open] && table[open] != '?';
    }

    double afterChoosing(std::string table, int open, int card) {
        if (table[card] != '?')
            return afterSeeing(table, open, card);
        const std::string before = table;
        const auto unseen = static_cast<double>(std::ranges::count(before, '?'));
        double total = 0;
        double strangers = unseen;
        for (const char symbol : before) {
            if (symbol != '?' && std::ranges::count(before, symbol) == 1) {
                table[card] = symbol;
                total += afterSeeing(table, open, card);
                --strangers;
            }
        }
        table[card] = 'A';
        while (before.find(table[card]) != std::string::npos)
            ++table[card];
        return (total + (strangers > 0 ? strangers * afterSeeing(table, open, card) : 0)) / unseen;
    }

    double afterSeeing(std::string table, int open, int card) {
        if (open < 0)
            return best(table, card);
        if (const char symbol = table[card]; symbol == table[open])
            std::erase(table, symbol);
        std::ranges::sort(table);
        return 1 + best(table);
    }

    std::map<std::pair<std::string, int>, double> m_best;
};

TEST(Par, HasItsKnownValues) {
    const ExpectedMoves table(18);
    EXPECT_NEAR(table.moves(2, 0), 8.0 / 3, exactly);
    EXPECT_NEAR(table.moves(3, 0), 13.0 / 3, exactly);
    EXPECT_NEAR(table.moves(4, 0), 622.0 / 105, exactly);
    EXPECT_NEAR(table.moves(8, 0), 12.39298, 1e-5);
    EXPECT_NEAR(table.moves(18, 0), 28.53318, 1e-5);
}

TEST(Par, AgreesWithBruteForceOnSmallBoards) {
    const ExpectedMoves table(5);
    BruteForce search;
    for (int pairs = 1; pairs <= 5; ++pairs) {
        for (int known = 0; known <= pairs; ++known) {
            const std::string cards = std::string("ABCDE", known) + std::string(2 * pairs - known, '?');
            EXPECT_NEAR(table.moves(pairs, known), search.best(cards), exactly) << cards;
        }
    }
}

TEST(Review, CallsAFirstGuessLuck) {
    const Review review = reviewOf("ABAB", {0, 2, 1, 3});
    EXPECT_EQ(review.slips, 0);
    EXPECT_NEAR(review.luck, 2.0 / 3, exactly);
}

TEST(Review, SaysWhereAndWhenAMissedPartnerWasSeen) {
    const Review review = reviewOf("ABAB", {0, 1, 2, 1, 2, 0, 1, 3});
    EXPECT_NEAR(review.slips, 1, exactly);
    EXPECT_NEAR(review.luck, -1.0 / 3, exactly);
    EXPECT_EQ(review.flips[3].missedPartner.value().position, 0);
    EXPECT_EQ(review.flips[3].missedPartner.value().move, 1);
}

TEST(Review, ChargesForAKnownCardWhereANewOneWouldHaveToldMore) {
    const Review review = reviewOf("ABCDABCD", {0, 1, 0, 2, 3, 4, 0, 4, 5, 1, 6, 2, 3, 7});
    EXPECT_NEAR(review.slips, 0.5, exactly);
    EXPECT_NEAR(review.luck, -121.0 / 210, exactly);
    EXPECT_NEAR(review.flips[2].slip, 0.5, exactly);
    EXPECT_FALSE(review.flips[2].missedPartner);
}

TEST(Review, CountsEachMissAsOneSlipAfterAPreview) {
    const Review review = reviewOf("AAABBB", {0, 3, 4, 0, 1, 5, 0, 1, 2, 3, 4, 5}, 3, 2s);
    EXPECT_EQ(review.par, 2);
    EXPECT_EQ(review.slips, 2);
    EXPECT_EQ(review.luck, 0);
    EXPECT_EQ(review.flips[5].missedPartner.value().position, 2);
    EXPECT_EQ(review.flips[5].missedPartner.value().move, 0);
}

TEST(Review, HasNoParForTriplesWithoutAPreviewOrForSeveralPlayers) {
    EXPECT_FALSE(reviewGame({.board = {2, 3}}, layoutOf("AAABBB"), {}));
    EXPECT_FALSE(reviewGame({.board = {2, 2}, .seats = {.count = 2}}, layoutOf("AABB"), {}));
}

/// Turns cards with no plan at all, so that every kind of poor choice occurs.
Game playBlindly(const Rules& rules, DealNumber deal) {
    Game game(rules, dealSymbols(rules.board.groups, rules.board.groupSize, deal));
    game.startPlay();
    for (Random random(~deal); game.phase() != Phase::Finished; game.settle())
        (void)game.flip(random.below(rules.board.cards()), 0ms);
    return game;
}

TEST(Review, SplitsEveryGameExactly) {
    for (DealNumber deal = 1; deal <= 4000; ++deal) {
        const int pairs = deal % 500 == 0 ? 50 : 2 + static_cast<int>(deal % 11);
        const Rules rules{.board = {pairs, 2, deal % 7 == 0 ? 1s : 0s}};
        const Game game =
            deal % 2 == 0 ? playBlindly(rules, deal) : playOut(rules, {computerLevels()[deal / 2 % 4]}, deal);
        const Review review = reviewGame(rules, dealSymbols(pairs, 2, deal), game.flips()).value();
        ASSERT_NEAR(game.board().moves(), review.par + review.slips - review.luck, 1e-6) << deal;
    }
}

TEST(Review, FindsNoSlipsAndNoLuckOnAverageForAPerfectPlayer) {
    constexpr int games = 5000;
    double luck = 0;
    for (DealNumber deal = 1; deal <= games; ++deal) {
        const Game game = playOut({}, {*findComputerLevel("perfect")}, deal);
        const Review review = reviewGame({}, dealSymbols(8, 2, deal), game.flips()).value();
        ASSERT_EQ(review.slips, 0) << deal;
        luck += review.luck;
    }
    EXPECT_NEAR(luck / games, 0, 0.04);
}

} // namespace
} // namespace memorygame
