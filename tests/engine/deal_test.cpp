#include "engine/play.h"
#include "memorygame/engine/rules.h"

#include <gmock/gmock.h>

#include <map>

namespace memorygame {
namespace {

using testing::ElementsAre;

TEST(Deal, IsTheSameOnEverySystemAndInEveryRelease) {
    EXPECT_EQ(dealSymbols(8, 2, 1), layoutOf("DEEAGBBFHFGDACHC"));
    EXPECT_EQ(dealSymbols(8, 2, 42), layoutOf("BADHEGEFCAFHGCBD"));
    EXPECT_EQ(dealSymbols(8, 2, 4294967295U), layoutOf("FGEDFDCAHGEACBHB"));
    EXPECT_EQ(dealSymbols(4, 3, 7), layoutOf("DCCACBBDAADB"));
    EXPECT_THAT(drawOrder(8, 1), ElementsAre(4, 7, 0, 6, 1, 5, 3, 2));
}

// Row by row, with fronts in capitals. Where the halves lie depends on the shape of the grid.
TEST(Deal, InHalvesIsTheSameInEveryRelease) {
    const std::vector<std::tuple<int, DealNumber, std::string>> released{
        {2, 1U, "AB ba"},
        {3, 7U, "ACB cab"},
        {5, 42U, "DAECB abedc"},
        {6, 2026U, "BDda ACfc FEbe"},
        {7, 9U, "AEFBG DCfge dbca"},
        {8, 1U, "DEAB FGCH egbf hdac"},
        {10, 20270227U, "AGJIH EDCFB bgfcj ahdei"},
        {15, 3U, "OBLnao GJDlgb MEKfhd CFHjem ANIcki"},
        {18, 4294967295U, "DPAMQN EIBRFG CLOKJH icparf kmdloj beghqn"},
    };
    for (const auto& [pairs, deal, expected] : released) {
        std::string rows;
        int position = 0;
        for (const auto& [symbol, copy] : inHalves(dealCards(pairs, 2, deal))) {
            if (position++ % columnsFor(pairs * 2) == 0 && !rows.empty())
                rows += ' ';
            rows += static_cast<char>((copy == 0 ? 'A' : 'a') + symbol);
        }
        EXPECT_EQ(rows, expected);
    }
}

TEST(Deal, HasTheSameColumnsForEveryNumberOfPairsInEveryRelease) {
    std::vector<int> columns;
    for (int pairs = 2; pairs <= 50; ++pairs)
        columns.push_back(columnsFor(pairs * 2));
    EXPECT_EQ(columns, (std::vector{2, 3,  4,  5,  4,  5,  4,  6,  5,  6,  6,  7,  7,  6,  8,  7,  6,
                                    8, 8,  7,  9,  8,  8,  10, 9,  9,  8,  10, 10, 9,  8,  11, 10, 10,
                                    9, 11, 11, 13, 10, 12, 12, 11, 11, 10, 12, 12, 12, 14, 10}));
}

TEST(Deal, DoesNotAlwaysPutTheSameFaceOfAPairFirst) {
    int fronts = 0;
    for (DealNumber deal = 1; deal <= 1000; ++deal)
        fronts += dealCards(8, 2, deal).front().copy == 0 ? 1 : 0;
    EXPECT_NEAR(fronts, 500, 60);
}

/// How far the 24 orders of four cards are from equally likely, over consecutive deal numbers.
template <typename Shuffle>
double chiSquared(Shuffle shuffle) {
    constexpr int samples = 48'000;
    constexpr double expected = samples / 24.0;
    std::map<std::vector<int>, int> counts;
    for (std::uint32_t seed = 1; seed <= samples; ++seed)
        ++counts[shuffle(Random(seed))];
    double sum = static_cast<double>(24 - counts.size()) * expected;
    for (const auto& [order, count] : counts)
        sum += (count - expected) * (count - expected) / expected;
    return sum;
}

/// With 23 degrees of freedom, a fair shuffle exceeds this once in a thousand.
constexpr double criticalValue = 49.73;

TEST(Shuffle, IsUnbiased) {
    EXPECT_LT(chiSquared([](Random random) { return random.permutation(4); }), criticalValue);
}

TEST(Shuffle, TestCatchesTheBiasOfSwappingWithAnyCard) {
    const auto biased = [](Random random) {
        std::vector<int> order{0, 1, 2, 3};
        for (int& card : order)
            std::swap(card, order[random.below(4)]);
        return order;
    };
    EXPECT_GT(chiSquared(biased), criticalValue);
}

} // namespace
} // namespace memorygame
