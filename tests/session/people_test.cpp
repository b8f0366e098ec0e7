#include "memorygame/cli/command_line.h"
#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/restorable.h"
#include "support/session_test.h"

#include <QJsonDocument>

namespace memorygame {
namespace {

class Household : public SessionTest {
protected:
    [[nodiscard]] Person named(const QString& name) const { return people.findByName(name).value(); }
    void switchTo(const Person& person) const { session->play(GameChoice(person, people)); }

    People people{locations};
};

TEST_F(Household, OnePersonNeedsNoFileAndOwnsWhatWasStored) {
    copyFolder(fixture("v1"), locations.dataFolder);
    start();
    EXPECT_TRUE(terms().resumed);
    EXPECT_EQ(history().size(), 3);
    EXPECT_FALSE(QFile::exists(locations.dataFolder + "/people"));
}

TEST_F(Household, EachHasAGameSettingsAndScoresOfTheirOwn) {
    start({"--deal", "1"});
    turn(1);
    start({"--profile", "Ben"});
    EXPECT_FALSE(terms().resumed || session->canUndo());
    chooseMode("numbers");
    solve();
    EXPECT_EQ(history().size(), 1);
    switchTo(people.present().first());
    EXPECT_THAT(heard(), Mentions("Fox is playing. Back to your unfinished game."));
    EXPECT_EQ(state().open.at(0).side.name, "Mushroom");
    EXPECT_EQ(user().settings(), Settings());
    EXPECT_EQ(history().size(), 0);
}

TEST_F(Household, TheOptionResumesAndLastsOneRunWhileAChoiceIsRemembered) {
    start({"--profile", "Zoe\u0308"});
    turn(0);
    start({"--profile", " ZOË ", "--locked"});
    EXPECT_TRUE(terms().resumed);
    start();
    EXPECT_TRUE(user().person().name == "Fox" && !user().settings().locked);
    switchTo(named("Zoë"));
    start();
    EXPECT_EQ(user().person().name, "Zoë");
}

TEST_F(Household, ANameIsTextAndNeverAPath) {
    const QStringList names{"../../out", "/", ".", "first", "<b>A,\"B\\"};
    for (const QString& name : names) {
        start({"--profile", name});
        turn(0);
    }
    quit();
    EXPECT_EQ(namesOf(people.present()).mid(1), names);
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot), QStringList{"data"});
    for (const char* name : {"", "computer:easy", "twenty-one characters"})
        EXPECT_THAT(parseCommandLine({"memory-game", "--profile", name}, library).error,
                    Mentions("--profile"));
}

TEST_F(Household, AnotherPersonsNewChoiceLeavesTheirGameToUndo) {
    start({"--profile", "Ben", "--deal", "1"});
    turn(1);
    start();
    GameChoice choice(named("Ben"), people);
    choice.setGroups(3);
    session->play(choice);
    EXPECT_EQ(terms().board.groups, 3);
    session->undo();
    EXPECT_EQ(state().open.at(0).side.name, "Mushroom");
}

TEST_F(Household, ARemovedPersonComesBackWholeEvenIfTheirNameIsTaken) {
    start({"--profile", "Ben"});
    solve();
    EXPECT_EQ(people.remove(user().person()), "");
    EXPECT_FALSE(user().followRename("Ben", {}));
    switchTo(people.present().first());
    EXPECT_EQ(history().size(), 0);
    start({"--profile", "Ben"});
    EXPECT_TRUE(findRestorable(library, HistoryFile({}), people).at(0).restore().succeeded);
    start({"--profile", "Ben 2"});
    EXPECT_EQ(history().size(), 1);
}

TEST_F(Household, AfterThirtyDaysOnlyTheRemovedPersonsOwnFilesGo) {
    copyFolder(fixture("v1"), locations.dataFolder);
    start({"--profile", "Ben"});
    solve();
    quit();
    const qsizetype decks = library.list().decks.size();
    Person first = people.present().first();
    for (const int days : {29, 31}) {
        first.removed = QDateTime::currentDateTimeUtc().addDays(-62);
        first.countedAgainSince = QDateTime::currentDateTimeUtc().addDays(-days);
        EXPECT_EQ(people.save(first), "");
        people.tidy();
        EXPECT_EQ(QFile::exists(locations.historyFile()), days < 30);
    }
    start();
    EXPECT_EQ(namesOf(people.present()), QStringList{"Ben"});
    EXPECT_EQ(history().size(), 1);
    EXPECT_EQ(library.list().decks.size(), decks);
}

TEST_F(Household, SomeoneRemovedWhileTheClockWasYearsBehindCanStillBeRestored) {
    start({"--profile", "Ben"});
    solve();
    Person ben = user().person();
    quit();
    ben.removed = QDateTime::currentDateTimeUtc().addYears(-20);
    EXPECT_EQ(people.save(ben), "");
    people.tidy();
    people.tidy();
    EXPECT_EQ(people.restore(people.removed().at(0)), "");
    start({"--profile", "Ben"});
    EXPECT_EQ(history().size(), 1);
}

TEST_F(Household, SomeoneRemovedForGoodStaysGoneThoughAnotherWindowPlaysAsThem) {
    start({"--profile", "Ben"});
    const Locations bens = user().profile().locations();
    EXPECT_EQ(people.remove(user().person()), "");
    EXPECT_EQ(people.removeForGood(user().person()), "");
    solve();
    quit();
    EXPECT_EQ(namesOf(people.present() + people.removed()), QStringList{"Fox"});
    people.tidy();
    EXPECT_EQ(QDir(bens.dataFolder).entryList(QDir::Files), QStringList{"person.json"});
    EXPECT_FALSE(readFile(bens.dataFolder + "/person.json").contains("Ben"));
}

TEST_F(Household, ADeckThatBecomesOnePersonsIsNeitherResumedNorDealtForAnother) {
    Deck deck = storeDeck(writeFile(folder.filePath("family.csv"), "a,b\nc,d\n"));
    start({"--profile", "Ben", "--deck", "family"});
    turn(0);
    deck.owner = named("Fox").id;
    deck = library.save(deck).deck;
    start({"--profile", "Ben"});
    EXPECT_FALSE(terms().deck.isOwn() || session->canUndo());
    start({"--deck", "family"});
    EXPECT_EQ(terms().deck, deck.id);
    GameChoice choice(named("Ben"), people);
    choice.setDeck(deck.id);
    session->play(choice);
    EXPECT_FALSE(terms().deck.isOwn());
}

TEST_F(Household, APersonsOwnDecksGoAndComeBackWithThemAndAStrangersAreEveryones) {
    start({"--profile", "Ben"});
    const Person ben = user().person();
    for (const QString& owner : {ben.id, QString("unknown")}) {
        Deck deck = storeDeck(writeFile(folder.filePath(owner + ".csv"), "a,b\nc,d\n"));
        deck.owner = owner;
        EXPECT_EQ(library.save(deck).error, "");
    }
    EXPECT_EQ(people.remove(ben), "");
    removeDecksOfTheGone(people);
    EXPECT_EQ(libraryOf(people, named("Fox")).list().decks.size(), 1);
    EXPECT_EQ(libraryOf(people, ben).list().decks.size(), 2);
    EXPECT_TRUE(findRestorable(DeckLibrary(folder.filePath("none")), HistoryFile({}), people)
                    .at(0)
                    .removeForGood()
                    .succeeded);
    ASSERT_EQ(library.list().decks.size(), 1);
    EXPECT_EQ(library.list().decks.first().title, "unknown");
}

TEST_F(Household, ADraftForOnePersonIsOfferedToThemAndItsTypistAndGoesWithThem) {
    for (const char* name : {"Oma", "Ben"})
        start({"--profile", name});
    const Person oma = named("Oma");
    EXPECT_EQ(UnsavedDeck(library, named("Fox").id).write({.title = "Family", .owner = oma.id}), "");
    for (const Person& person : people.present())
        EXPECT_EQ(UnsavedDeck::findAbandoned(libraryOf(people, person), person.id).has_value(),
                  person.name != "Ben");
    EXPECT_EQ(people.remove(oma), "");
    EXPECT_EQ(people.removeForGood(oma), "");
    removeDecksOfTheGone(people);
    EXPECT_THAT(UnsavedDeck::allAbandoned(library), testing::IsEmpty());
}

TEST_F(Household, ADamagedFileCostsOnlyTheName) {
    start({"--profile", "Ben"});
    solve();
    writeFile(user().profile().locations().dataFolder + "/person.json", "{\"na");
    start({"--profile", people.present().last().name});
    EXPECT_EQ(history().size(), 1);
}

TEST_F(Household, OpensTheFirstVersionOfItsFiles) {
    copyFolder(fixture("people-v1"), locations.dataFolder);
    start();
    EXPECT_EQ(namesOf(people.present()), QStringList({"Oma", "Zoë"}));
    EXPECT_EQ(user().person().emoji, "🚀");
    EXPECT_TRUE(terms().resumed && terms().board.variant.halves && terms().board.variant.openCards);
    EXPECT_EQ(
        user().settings(),
        (Settings{.setup = {.deck = "letters", .groups = 2, .variant = {.openCards = true, .halves = true}},
                  .celebration = false,
                  .wholePictures = true,
                  .pictureNames = true,
                  .coordinates = true,
                  .lastPlayersTogether = {{"Oma"}, {"Zoë"}},
                  .triedDaily = 20261225}));
}

} // namespace
} // namespace memorygame
