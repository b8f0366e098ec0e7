#include "memorygame/engine/game.h"
#include "memorygame/engine/lesson.h"
#include "memorygame/engine/random.h"

#include <gmock/gmock.h>

#include <numeric>

namespace memorygame {
namespace {

using Words = std::vector<WordId>;
using testing::ElementsAre;

Words wordsUpTo(int last) {
    Words words(last);
    std::iota(words.begin(), words.end(), 1);
    return words;
}

bool neverClash(WordId /*one*/, WordId /*other*/) {
    return false;
}

TEST(Schedule, RestsGrowWithEachDayThatAWordIsRight) {
    Schedule schedule;
    Day day = 100;
    for (const int rest : {1, 3, 7, 16, 35, 35}) {
        schedule.note({1, day});
        schedule.note({1, day});
        EXPECT_EQ(schedule.of(1).dueOn(day), day + rest);
        EXPECT_EQ(schedule.of(1).stage(), rest < 7 ? Stage::Learning : Stage::Known);
        day += rest;
    }
}

TEST(Schedule, AMissSendsTheFirstWordBackAndIsAConfusionOfBoth) {
    Schedule schedule;
    for (const Day day : {1, 2, 5}) {
        schedule.note({1, day});
        schedule.note({2, day});
    }
    schedule.note({1, 6, 2});
    EXPECT_TRUE(schedule.of(1).stage() == Stage::Learning && schedule.of(1).dueOn(6) == 6);
    EXPECT_TRUE(schedule.of(2).stage() == Stage::Known && schedule.of(2).misses == 0);
    EXPECT_EQ(schedule.of(1).confusions.at(2), 1);
    EXPECT_EQ(schedule.of(2).confusions.at(1), 1);
}

TEST(Schedule, DealsMissedThenDueThenNewThenResting) {
    Schedule schedule;
    schedule.note({1, 10});
    schedule.note({3, 5});
    schedule.note({4, 10, 1});
    EXPECT_THAT(schedule.inDealingOrder(wordsUpTo(4), 10), ElementsAre(4, 3, 2, 1));
    const Tally tally = schedule.tally(wordsUpTo(4), 10);
    EXPECT_TRUE(tally.fresh == 1 && tally.learning == 3 && tally.due == 2 && tally.nextDue == 11);
}

TEST(Schedule, AChangedClockLosesNothingAndHidesNoWord) {
    Schedule schedule;
    schedule.note({1, 100});
    schedule.note({1, 99}); // a flight to the west
    EXPECT_EQ(schedule.of(1).level, 1);
    schedule.note({1, 9000});
    EXPECT_EQ(schedule.of(1).dueOn(101), 101);
    schedule.note({1, 101});
    EXPECT_EQ(schedule.of(1).dueOn(101), 108);
}

TEST(Lesson, HasTwentyWordsInRoundsOfSixAndGivesEachLastPairATry) {
    Lesson lesson({}, wordsUpTo(50), 1, neverClash);
    std::vector<Words> rounds;
    Words earned;
    for (Words round = lesson.nextRound(); !round.empty(); round = lesson.nextRound()) {
        rounds.push_back(round);
        for (const WordId word : round) {
            if (lesson.pick(word, word, 1))
                earned.push_back(word);
        }
    }
    EXPECT_THAT(rounds, ElementsAre(wordsUpTo(6), Words{7, 8, 9, 10, 11, 12}, Words{13, 14, 15, 16, 17, 18},
                                    Words{19, 20, 6, 12, 18, 1}));
    EXPECT_THAT(earned, testing::UnorderedElementsAreArray(wordsUpTo(20)));
    EXPECT_EQ(lesson.done(), 20);
}

TEST(Lesson, ARoundsLastPairEarnsNothing) {
    Lesson lesson({}, wordsUpTo(2), 1, neverClash);
    ASSERT_EQ(lesson.nextRound(), wordsUpTo(2));
    EXPECT_EQ(lesson.pick(2, 2, 1), (Attempt{2, 1}));
    EXPECT_EQ(lesson.pick(1, 1, 1), std::nullopt);
}

TEST(Lesson, AMissedWordReturnsWithWhatItWasMistakenForAndEarnsNothing) {
    Lesson lesson({}, wordsUpTo(20), 1, neverClash);
    const Words first = lesson.nextRound();
    EXPECT_EQ(lesson.pick(2, 5, 1), (Attempt{2, 1, 5}));
    EXPECT_EQ(lesson.pick(2, 2, 1), std::nullopt);
    for (const WordId word : {1, 3, 4, 5, 6})
        (void)lesson.pick(word, word, 1);
    EXPECT_EQ(lesson.done(), 5);
    EXPECT_THAT(lesson.nextRound(), ElementsAre(2, 5, 7, 8, 9, 10));
    EXPECT_EQ(lesson.pick(2, 2, 1), std::nullopt);
    EXPECT_EQ(lesson.done(), 6);
}

TEST(Lesson, KeepsLikeWordsApartAndStillDealsThemAll) {
    Lesson lesson({}, wordsUpTo(9), 1, [](WordId one, WordId other) { return one % 3 == other % 3; });
    for (const Words& round : {Words{1, 2, 3}, {4, 5, 6}, {7, 8, 9}, {}})
        EXPECT_EQ(lesson.nextRound(), round);
}

TEST(Lesson, TakesRestingWordsOnlyWhenNothingElseIsLeft) {
    Schedule schedule;
    for (const WordId word : wordsUpTo(30))
        schedule.note({word, 1});
    EXPECT_EQ(Lesson(schedule, wordsUpTo(30), 1, neverClash).size(), 20);
    Lesson lesson(schedule, wordsUpTo(31), 1, neverClash);
    EXPECT_EQ(lesson.size(), 1);
    EXPECT_THAT(lesson.nextRound(), ElementsAre(31, 1, 2, 3));
    EXPECT_EQ(lesson.pick(1, 1, 2), std::nullopt);
}

/// Picks in a random order, and takes each hard word for another before it finds the partner.
struct Learner {
    Words hard;
    Schedule schedule;
    Random random{1};

    /// Returns the words that it met.
    std::set<WordId> vocabulary(const Words& deck, Day day) {
        std::set<WordId> met;
        Lesson lesson(schedule, deck, day, neverClash);
        for (Words round = lesson.nextRound(); !round.empty(); round = lesson.nextRound()) {
            met.insert(round.begin(), round.end());
            for (const WordId word : hard) {
                if (std::ranges::count(round, word) > 0)
                    schedule.note(lesson.pick(word, round[round[0] == word ? 1 : 0], day).value());
            }
            for (const int index : random.permutation(static_cast<int>(round.size()))) {
                if (const auto attempt = lesson.pick(round[index], round[index], day))
                    schedule.note(*attempt);
            }
        }
        return met;
    }
};

TEST(Lesson, FiveHardWordsOfTwoHundredComeEveryTimeAndTheRestEverMoreRarely) {
    const Words deck = wordsUpTo(200);
    Learner learner{{3, 18, 57, 120, 199}};
    std::map<WordId, std::vector<Day>> days;
    std::set<WordId> hardMet;
    for (Day day = 1; day <= 30; ++day) {
        for (int lesson = 0; lesson < 4; ++lesson) {
            const Tally tally = learner.schedule.tally(deck, day);
            if (lesson > 0 && tally.fresh == 0 && tally.due == 5)
                break;
            const std::set<WordId> met = learner.vocabulary(deck, day);
            EXPECT_THAT(met, testing::IsSupersetOf(hardMet)) << "day " << day;
            for (const WordId word : met) {
                if (std::ranges::count(learner.hard, word) > 0)
                    hardMet.insert(word);
                else if (learner.schedule.of(word).since == day && std::ranges::count(days[word], day) == 0)
                    days[word].push_back(day);
            }
        }
    }
    EXPECT_EQ(hardMet.size(), 5U);
    EXPECT_EQ(days.size(), 195U);
    for (const auto& [word, met] : days) {
        ASSERT_GE(met.size(), 3U) << word;
        for (std::size_t time = 1; time < met.size(); ++time)
            EXPECT_GE(met[time] - met[time - 1], WordRecord::rests.at(time)) << word;
    }
    const Words hardest = learner.schedule.hardestFirst(deck);
    EXPECT_THAT(Words(hardest.begin(), hardest.begin() + 5),
                testing::UnorderedElementsAreArray(learner.hard));
    EXPECT_EQ(learner.schedule.of(hardest[5]).misses, 0);
}

TEST(Round, ACardOfTheSameHalfChangesTheChoice) {
    Game game({.board = {2, 2}, .countsAtOnce = true, .acrossHalves = true}, {0, 1, 1, 0});
    for (const Position position : {0, 1})
        EXPECT_EQ(game.flip(position, {}), Flip::Turned);
    EXPECT_EQ(game.flip(1, {}), Flip::Refused);
    EXPECT_EQ(game.flip(2, {}), Flip::GroupComplete);
    EXPECT_TRUE(game.board().moves() == 1 && game.moves()[0].matched && game.flips().size() == 2);
}

} // namespace
} // namespace memorygame
