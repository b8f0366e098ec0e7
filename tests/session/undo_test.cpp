#include "support/session_test.h"

namespace memorygame {
namespace {

using namespace std::chrono_literals;

class Undo : public SessionTest {
protected:
    /// An Arcade game of food with a match, a miss and one card up.
    void SetUp() override {
        storeSettings([](Settings& settings) { settings.setup = {.kind = "arcade-medium", .deck = "food"}; });
        start();
        viewer().startPreview();
        endWait();
        match(0);
        miss();
        turn(group(1)[0]);
        before = savedGame();
    }

    void expectItBack() {
        (void)heard();
        session->undo();
        EXPECT_THAT(heard(), Mentions("Back to your unfinished game."));
        EXPECT_TRUE(state().phase == Phase::Playing && sidesShown() == 3 && state().score == 1100);
        GameRecord after = savedGame();
        after.date = before.date;
        EXPECT_EQ(recordToJson(after), recordToJson(before));
        EXPECT_FALSE(session->canUndo());
    }

    GameRecord before;
};

TEST_F(Undo, BringsBackAGameAndItsSetUpWhateverReplacedIt) {
    const GameSetup setup = user().setup();
    for (const std::function<void()>& replace : std::vector<std::function<void()>>{
             [&] { session->newGame(); }, [&] { session->newGame(5); }, [&] { session->replay(); },
             [&] { chooseMode("numbers"); }, [&] { chooseDeck(DeckId("animals"), true); },
             [&] { session->changeSetup([](GameSetup& next) { next.players = {{"a"}, {"b"}}; }); },
             [&] { start({"--mode", "classic"}); }, [&] { start({fixture("word-lists/plain.csv")}); }}) {
        replace();
        expectItBack();
        EXPECT_EQ(user().setup(), setup);
        EXPECT_EQ(readSettings(locations.settingsFile).setup, setup);
    }
}

TEST_F(Undo, IsOfferedAloudAndSurvivesMoreStrayPressesAndAPreview) {
    session->newGame();
    EXPECT_THAT(heard(), Mentions("Undo, or Control Z"));
    viewer().startPreview();
    session->newGame();
    chooseMode("classic");
    expectItBack();
}

TEST_F(Undo, SurvivesARestartWhichDoesNotResumeTheGameThatWasGivenUp) {
    chooseMode("numbers");
    start();
    EXPECT_TRUE(terms().mode->key == "numbers" && sidesShown() == 0);
    expectItBack();
    EXPECT_EQ(user().settings().setup, (GameSetup{.kind = "arcade-medium", .deck = "food"}));
}

TEST_F(Undo, EndsAtTheFirstFlip) {
    chooseMode("classic");
    turn(0);
    session->undo();
    EXPECT_EQ(terms().mode->key, "classic");
    solve();
    start();
    EXPECT_FALSE(session->canUndo());
}

TEST_F(Undo, IsNotEndedByAComputerThatStarts) {
    session->changeSetup(
        [](GameSetup& setup) { setup.players = parsePlayers({"computer:easy", "Red"}).players; });
    endWait();
    start();
    EXPECT_EQ(sidesShown(), 1);
    expectItBack();
}

TEST_F(Undo, DoesNotChooseADeckThatHasBeenDeletedSince) {
    session->newGame();
    user().forgetDeck(DeckId("food"));
    expectItBack();
    EXPECT_EQ(user().setup().deck + user().settings().setup.deck, "");
}

TEST_F(Undo, LeavesNoRecordToAGameWhosePreviewWasSeenAgain) {
    session->replay();
    viewer().startPreview();
    before.chosenDeal = true;
    expectItBack();
}

TEST_F(Undo, IsNotOfferedForAGameThatIsFinishedOrHasNoFlip) {
    solve();
    session->newGame();
    viewer().startPreview();
    session->newGame();
    EXPECT_FALSE(session->canUndo());
    EXPECT_FALSE(heard().contains("Undo"));
}

} // namespace
} // namespace memorygame
