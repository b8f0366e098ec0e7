#include "support/pictures.h"
#include "support/session_test.h"

namespace memorygame {
namespace {

using namespace std::chrono_literals;

using Resume = SessionTest;

TEST_F(Resume, ReturnsToAGameWithOneCardUp) {
    start({"--deal", "1"});
    turn(group(0)[0]);
    turn(group(0)[1]);
    pass(1s);
    turn(1);
    pass(6s);
    start();
    EXPECT_THAT(heard(), Mentions("Face up: Mushroom, row 1, column 2. Moves: 1. 1 of 8 found."));
    turn(2);
    EXPECT_EQ(savedGame().elapsed, 7s);
    EXPECT_TRUE(savedGame().chosenDeal);
}

TEST_F(Resume, ReturnsInMidComparisonButNotToOneThatHasEnded) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    start({"--deal", "1"});
    turn(0);
    turn(1);
    start();
    EXPECT_EQ(sidesShown(), 2);
    viewer().closeMiss();
    start();
    EXPECT_TRUE(sidesShown() == 0 && state().moves == 1);
}

TEST_F(Resume, GivesNoSecondLookAtAPreview) {
    start({"--mode", "arcade-hard"});
    viewer().startPreview();
    const DealNumber deal = dealNumber();
    start();
    EXPECT_EQ(dealNumber(), deal);
    EXPECT_EQ(state().phase, Phase::Playing);
    EXPECT_EQ(sidesShown(), 0);
}

TEST_F(Resume, IsNotSpoiledByARunWithOptionsAndNoFlip) {
    start();
    turn(3);
    const DealNumber deal = dealNumber();
    start({"--mode", "arcade-easy", "--deck", "food"});
    viewer().startPreview();
    session->newGame();
    start();
    EXPECT_EQ(dealNumber(), deal);
    EXPECT_EQ(readSettings(locations.settingsFile), Settings());
}

TEST_F(Resume, RecordsAGameThatIsLeftDuringItsLastComparison) {
    start({"--groups", "2"});
    match(0);
    turn(group(1)[0]);
    turn(group(1)[1]);
    start();
    EXPECT_EQ(history().size(), 1);
    EXPECT_FALSE(terms().resumed || session->canUndo());
}

TEST_F(Resume, TwoWindowsOnOneSaveBothRecordTheirGames) {
    start({"--groups", "2"});
    miss();
    start();
    const QByteArray save = readFile(locations.savedGameFile());
    solve();
    quit();
    writeFile(locations.savedGameFile(), save);
    start();
    solve();
    ASSERT_EQ(history().size(), 2);
    EXPECT_NE(history()[0].id, history()[1].id);
}

TEST_F(Resume, KeepsTheGamesOfTwoWindowsAndReturnsToEachInTurn) {
    start({"--deal", "1", "--groups", "2"});
    {
        Session other(locations, {.deal = 2}, clock);
        other.start();
        other.viewer().press(0);
    }
    miss();
    start();
    EXPECT_EQ(dealNumber(), 1U);
    solve();
    start();
    EXPECT_TRUE(dealNumber() == 2 && sidesShown() == 1);
    solve();
    start();
    EXPECT_FALSE(terms().resumed);
}

TEST_F(Resume, StartsAfreshWithANoteWhenTheSaveIsUnreadable) {
    writeFile(locations.savedGameFile(), "{\"version\":1");
    start();
    EXPECT_THAT(session->notices().all(), Mentions("saved-game-unreadable.json"));
    EXPECT_THAT(heard(), Mentions("could not be read"));
}

TEST_F(Resume, ShowsADeletedDecksPicturesUntilTheyHaveGoneForGood) {
    const Deck deck = storeDeck(writePhotos(folder.filePath("Family"), 4));
    start({"--deck", "Family"});
    turn(0);
    (void)library.remove(deck.id);
    start();
    EXPECT_FALSE(viewer().picture(state().cards[0].side.value()).isNull());
    quit();
    (void)library.removeForGood(library.kept().at(0));
    start();
    EXPECT_THAT(heard(), Mentions("pictures have gone"));
    EXPECT_TRUE(viewer().picture(state().cards[0].side.value()).isNull());
}

TEST_F(Resume, OpensAllThatVersion1Stored) {
    copyFolder(fixture("v1"), locations.dataFolder);
    start();
    EXPECT_EQ(state().open.at(0).side.name, "Fire");
    turn(12);
    endWait();
    solve();
    EXPECT_EQ(history().size(), 4);
}

using Storing = SessionTest;

TEST_F(Storing, SaysOnceOfGamesAndOnceOfSettingsThatItFailsAndWhy) {
    writeFile(locations.dataFolder, "a file where the folder should be");
    writeFile(folder.filePath("config"), "and another");
    start();
    chooseMode("numbers");
    chooseMode("classic");
    solve();
    finishWrites();
    QCoreApplication::processEvents();
    const QString all = heard();
    EXPECT_EQ(state().phase, Phase::Finished);
    EXPECT_EQ(all.count("The settings cannot be saved ("), 1);
    EXPECT_EQ(all.count("The game cannot save ("), 1);
    EXPECT_FALSE(all.contains("read-only"));
    session->newGame();
    EXPECT_THAT(session->notices().all(), Mentions("The game cannot save"));
    EXPECT_FALSE(heard().contains("cannot save"));

    user().changeSettings([](Settings& settings) { settings.justPlay = true; });
    QFile::remove(locations.dataFolder);
    QFile::remove(folder.filePath("config"));
    start();
    EXPECT_TRUE(user().settings().justPlay);
    EXPECT_EQ(history().size(), 1);
}

TEST_F(Storing, StopsSayingThatItFailsOnceItWorks) {
    writeFile(locations.dataFolder, "a file where the folder should be");
    start();
    turn(0);
    ASSERT_TRUE(eventually([&] { return !session->notices().all().isEmpty(); }));
    QFile::remove(locations.dataFolder);
    turn(1);
    EXPECT_TRUE(eventually([&] { return session->notices().all().isEmpty(); }));
}

} // namespace
} // namespace memorygame
