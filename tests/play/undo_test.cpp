#include "support/host_test.h"

namespace memorygame {
namespace {

using namespace std::chrono_literals;

class Undo : public HostTest {
protected:
    /// An Arcade game of food with a match, a miss and one card up.
    void SetUp() override {
        storeSettings(
            [](Settings& settings) { settings.setup = {.mode = findMode("arcade-medium"), .deck = "food"}; });
        start();
        table().startPreview();
        endWait();
        match(0);
        miss();
        turn(group(1)[0]);
        before = savedGame();
    }

    void expectItBack() {
        (void)heard();
        host->undo();
        EXPECT_THAT(heard(), Mentions("Back to your unfinished game."));
        EXPECT_TRUE(state().phase == Phase::Playing && sidesShown() == 3 && state().score == 1100);
        GameRecord after = savedGame();
        after.date = before.date;
        EXPECT_EQ(recordToJson(after), recordToJson(before));
        EXPECT_FALSE(host->canUndo());
    }

    GameRecord before;
};

TEST_F(Undo, BringsBackAGameAndItsSetUpWhateverReplacedIt) {
    const GameSetup setup = host->setup();
    for (const std::function<void()>& replace : std::vector<std::function<void()>>{
             [&] { host->newGame(); }, [&] { host->newGame(5); }, [&] { host->replay(); },
             [&] { chooseMode("numbers"); }, [&] { host->chooseDeck(DeckId("animals"), true); },
             [&] { host->changeSetup([](GameSetup& next) { next.players = {{"a"}, {"b"}}; }); },
             [&] { start({"--mode", "classic"}); }, [&] { start({fixture("word-lists/plain.csv")}); }}) {
        replace();
        expectItBack();
        EXPECT_EQ(host->setup(), setup);
        EXPECT_EQ(readSettings(locations.settingsFile).setup, setup);
    }
}

TEST_F(Undo, IsOfferedAloudAndSurvivesMoreStrayPressesAndAPreview) {
    host->newGame();
    EXPECT_THAT(heard(), Mentions("Undo, or Control Z"));
    table().startPreview();
    host->newGame();
    chooseMode("classic");
    expectItBack();
}

TEST_F(Undo, SurvivesARestartWhichDoesNotResumeTheGameThatWasGivenUp) {
    chooseMode("numbers");
    start();
    EXPECT_TRUE(terms().mode->key == "numbers" && sidesShown() == 0);
    expectItBack();
    EXPECT_EQ(host->settings().setup, (GameSetup{.mode = findMode("arcade-medium"), .deck = "food"}));
}

TEST_F(Undo, EndsAtTheFirstFlip) {
    chooseMode("classic");
    turn(0);
    host->undo();
    EXPECT_EQ(terms().mode->key, "classic");
    solve();
    start();
    EXPECT_FALSE(host->canUndo());
}

TEST_F(Undo, IsNotEndedByAComputerThatStarts) {
    host->changeSetup(
        [](GameSetup& setup) { setup.players = parsePlayers({"computer:easy", "Red"}).players; });
    endWait();
    start();
    EXPECT_EQ(sidesShown(), 1);
    expectItBack();
}

TEST_F(Undo, DoesNotChooseADeckThatHasBeenDeletedSince) {
    host->newGame();
    host->forgetDeck(DeckId("food"));
    expectItBack();
    EXPECT_EQ(host->setup().deck + host->settings().setup.deck, "");
}

TEST_F(Undo, LeavesNoRecordToAGameWhosePreviewWasSeenAgain) {
    host->replay();
    table().startPreview();
    before.chosenDeal = true;
    expectItBack();
}

TEST_F(Undo, IsNotOfferedForAGameThatIsFinishedOrHasNoFlip) {
    solve();
    host->newGame();
    table().startPreview();
    host->newGame();
    EXPECT_FALSE(host->canUndo());
    EXPECT_FALSE(heard().contains("Undo"));
}

} // namespace
} // namespace memorygame
