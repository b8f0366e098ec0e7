#include "memorygame/cli/command_line.h"
#include "memorygame/narration/narrator.h"
#include "support/files.h"
#include "support/session_test.h"

namespace memorygame {
namespace {

using namespace std::chrono_literals;
using testing::Not;

class ByEar : public SessionTest {
protected:
    [[nodiscard]] TableDescription description() const {
        return {viewer(), session->activity().kind().title(), true};
    }
};

TEST_F(ByEar, ARowAndTheCardsLeftNameOnlyWhatIsUp) {
    start({"--deal", "1"});
    turn(1);
    EXPECT_EQ(description().row(2), "Row 1. A1. B1, Mushroom. C1. D1.");
    EXPECT_THAT(description().cardsLeft(), Mentions("16 cards left. A1. B1, Mushroom. C1. D1. A2."));
    turn(0);
    endComparison();
    EXPECT_EQ(description().row(0), "Row 1. A1. B1. C1. D1.");
    for (Symbol symbol = 0; symbol < 7; ++symbol)
        match(symbol);
    EXPECT_EQ(description().cardsLeft(),
              QString("2 cards left. %1. %2.")
                  .arg(CardNames::label(group(7)[0], 16), CardNames::label(group(7)[1], 16)));
    viewer().togglePause();
    EXPECT_EQ(description().row(0), "The cards are covered.");
    EXPECT_EQ(description().cardsLeft(), "The cards are covered.");
}

TEST_F(ByEar, TheOthersWholeTurnIsRepeatedAndItsMissIsForgottenOnceYouPlay) {
    start({"--deal", "1", "--players", "Red,Blue"});
    EXPECT_EQ(description().othersLastTurn(), "Nobody else has played yet.");
    const Position lemon = static_cast<Position>(names().lastIndexOf("Lemon"));
    for (const auto& [first, second] : {std::pair{0, lemon}, {1, 3}}) {
        turn(first);
        turn(second);
        endComparison();
    }
    const QString match = "Red played. A1, Lemon. " + CardNames::label(lemon, 16) + ", Lemon. A match. ";
    EXPECT_EQ(description().othersLastTurn(), match + "B1, Mushroom. D1, " + names()[3] + ". No match.");
    turn(4);
    EXPECT_EQ(description().othersLastTurn(), match + "B1. D1. No match.");
}

TEST_F(ByEar, OfSeveralOthersMissesOnlyTheLastIsNamed) {
    start({"--deal", "1", "--players", "Red,Blue,Green"});
    for (const Position first : {0, 3}) {
        turn(first);
        turn(1);
        endComparison();
    }
    EXPECT_THAT(description().othersLastTurn(),
                testing::AllOf(Mentions("Red played. A1. B1."), Mentions("B1, Mushroom")));
}

TEST_F(ByEar, ANewGameNamesItsModeAndDeckAndSKnowsOfThePreview) {
    start({"--mode", "arcade-easy", "--deck", "animals", "--access", "screen-reader"});
    EXPECT_THAT(heard(), Mentions("New game. Arcade: Easy, Animals."));
    EXPECT_THAT(description().game(), Mentions("Arcade: Easy, Animals."));
    viewer().startPreview();
    EXPECT_FALSE(viewer().waitLeft());
    (void)heard();
    narrator->repeat();
    EXPECT_THAT(heard(), testing::AllOf(Mentions("All cards are up."), Not(Mentions("No moves"))));
}

TEST_F(ByEar, TheRulesAreSaidUntilAGameHasBeenFinished) {
    start();
    EXPECT_THAT(heard(),
                Mentions("Turn two cards to find a pair. A pair stays up, and other cards turn back. For "
                         "brief speech, press F2 and choose Screen reader."));
    solve();
    (void)heard();
    start();
    EXPECT_EQ(heard(), "New game. Classic. 8 pairs in 4 rows of 4. F1 lists the keys.");
}

TEST_F(ByEar, CardsThatSoundTheSameAreToldApart) {
    storeDeck(writeFile(folder.filePath("de.csv"), "Essen,food\nessen,to eat\nsí,yes\nsi,if\n"));
    start({"--deck", "de", "--groups", "4"});
    (void)heard();
    turn(positionOf("Essen"));
    EXPECT_EQ(heard(), "Essen, capital E.");
    EXPECT_EQ(description().nameOf(Side::ofText("essen")), "essen, small e");
    EXPECT_EQ(description().nameOf(Side::ofText("sí")), "sí, spelt with í");
    EXPECT_EQ(description().nameOf(Side::ofText("food")), "food");
}

TEST(CardLabels, LeaveTheLettersFromPOnFreeForOtherKeys) {
    for (int cards = 4; cards <= BoardSpec::maxCards; ++cards)
        EXPECT_LT(CardNames::label(columnsFor(cards) - 1, cards), "P") << cards;
}

using Presets = SessionTest;

TEST_F(Presets, EachIsOnForOneRunAndLeavesTheDefaultsWhenTurnedOff) {
    for (const Preset& preset : presets()) {
        start({"--access", QString::fromUtf8(preset.key)});
        Settings settings = user().settings();
        EXPECT_TRUE(preset.isOn(settings.access));
        preset.turn(settings, false);
        EXPECT_EQ(settings, Settings());
        user().changeSettings([](Settings& changed) { changed.volume = 50; });
        user().changeSettings([](Settings& changed) { changed.volume = Settings().volume; });
        EXPECT_EQ(readSettings(locations.settingsFile), Settings());
    }
    EXPECT_THAT(parseCommandLine({"game", "--access", "steady,eyes"}, library).error,
                Mentions("'eyes' for --access. The ways are: screen-reader,"));
}

TEST_F(Presets, ResumeTheUnfinishedGameAndKeepWhatThePlayerHasAdjusted) {
    const Access adjusted{
        .switches = 1, .firstSwitch = {.button = Qt::RightButton}, .stepTime = 2500ms, .ignoreTime = 2s};
    storeSettings([&](Settings& settings) { settings.access = adjusted; });
    start();
    turn(0);
    start({"--access", "steady,one-switch"});
    EXPECT_TRUE(terms().resumed);
    EXPECT_EQ(user().settings().access, adjusted);
}

TEST_F(Presets, ASecondPressOfTheSameCardDoesNotHideAMissThatStays) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    for (const Milliseconds gap : {80ms, 500ms}) {
        start({"--deal", "1"});
        turn(0);
        turn(1);
        pass(gap);
        turn(1);
        EXPECT_EQ(sidesShown(), 2);
        pass(1s);
        turn(1);
        EXPECT_EQ(sidesShown(), 1);
    }
}

} // namespace
} // namespace memorygame
