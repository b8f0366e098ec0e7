#include "memorygame/table/table.h"
#include "support/manual_clock.h"

#include <gtest/gtest.h>

#if __has_include("memorygame/session/session.h") || __has_include("memorygame/paint/picture_cache.h")
#error The table must not see what is added for a viewer.
#endif

namespace memorygame {
namespace {

using namespace std::chrono_literals;

/// A game for Ann and Bo, in which card "A" is symbol 0.
class Referee : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<Table> setTable(const QString& cards, DealNumber deal = 1) const {
        GameRecord record{
            .board = {static_cast<int>(cards.size()) / 2}, .players = {{"Ann"}, {"Bo"}}, .deal = deal};
        for (const QChar card : cards) {
            record.layout.push_back(card.unicode() - 'A');
            record.names.append(card);
            record.faces.append(Side::ofText(card).notation());
        }
        auto table =
            std::make_unique<Table>(record, false, [](const GameRecord&, SaveReason) {}, settings, clock);
        table->begin([](const CardView&) { return 1s; });
        return table;
    }

    Settings settings;
    ManualClock clock;
};

TEST_F(Referee, APressOutOfTurnOrOffTheBoardChangesNothing) {
    const auto table = setTable("ABCABC");
    const SeatView before = table->viewFor(0);
    for (const int seat : {1, 2, -1})
        EXPECT_EQ(table->press(seat, 0), Refusal::OthersTurn);
    for (const Position position : {-1, 6})
        table->press(0, position);
    EXPECT_TRUE(table->viewFor(0) == before);

    table->press(0, 0);
    table->press(0, 1);
    clock.pass(700ms);
    EXPECT_EQ(table->press(0, 2), Refusal::OthersTurn);
    EXPECT_EQ(table->press(1, 2), std::nullopt);
    EXPECT_EQ(table->viewFor(0).open.at(0).side.name, "C");
}

TEST_F(Referee, OnlyTheNextPlayerTurnsBackAMissThatStays) {
    settings.missRule = MissRule::UntilPress;
    const auto table = setTable("ABCABC");
    table->press(0, 0);
    table->press(0, 1);
    table->closeMiss(0);
    EXPECT_EQ(table->press(0, 2), Refusal::OthersTurn);
    EXPECT_EQ(table->viewFor(0).open.size(), 2);
    table->closeMiss(1);
    EXPECT_EQ(table->viewFor(0).open.size(), 0);
}

TEST_F(Referee, TwoDealsThatDifferOnlyInHiddenCardsGiveEachSeatTheSameViews) {
    const auto one = setTable("ABACBCDDEE", 1);
    const auto other = setTable("ABACEDCDEB", 2);
    const auto looksTheSame = [&] {
        return one->viewFor(0) == other->viewFor(0) && one->viewFor(1) == other->viewFor(1);
    };
    for (const Position position : {0, 1, 0, 2, 3, 1}) {
        EXPECT_TRUE(looksTheSame());
        for (Table* table : {one.get(), other.get()})
            table->press(table->turn(), position);
        EXPECT_TRUE(looksTheSame());
        clock.pass(1s);
    }
    EXPECT_EQ(one->viewFor(0).matchedGroups, 1);
    for (Table* table : {one.get(), other.get()})
        table->press(table->turn(), 4);
    EXPECT_FALSE(looksTheSame());
}

TEST_F(Referee, EachSeatIsToldTheOthersLastTurn) {
    const auto table = setTable("ABCABC");
    table->press(0, 0);
    table->press(0, 1);
    clock.pass(700ms);
    EXPECT_TRUE(table->viewFor(0).othersLastTurn.isEmpty());
    EXPECT_EQ(table->viewFor(1).othersLastTurn.at(0).cards.at(1).side.name, "B");
}

} // namespace
} // namespace memorygame
