#include "memorygame/web/class_book.h"
#include "room/room_test.h"
#include "support/pictures.h"

#include <QAbstractButton>
#include <QTableView>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

class AllAtOnce : public RoomTest {
protected:
    /// Picks two cards of the round, and expects one answer for each.
    static void pickPair(Device& device, const QString& front, const QString& back) {
        for (const QString& text : {front, back})
            device.press(static_cast<int>(device.texts().indexOf(text)));
    }

    [[nodiscard]] static QStringList frontsLeft(const Device& device) {
        QStringList fronts;
        for (const QJsonValue card : device.cards()) {
            if (!card["matched"].toBool() && !card["isBack"].toBool())
                fronts << card["side"]["text"].toString();
        }
        fronts.sort();
        return fronts;
    }

    [[nodiscard]] static QString backOf(QString front) { return front.replace("word", "Wort"); }

    /// Ends every comparison, and waits for the devices to hear of it.
    void goOn() {
        pass(1s);
        catchUp();
    }

    [[nodiscard]] ClassList classList() const { return ClassBook(locations, library).open(deck.id).list; }

    Deck deck = storeWords(24);
};

TEST_F(AllAtOnce, FortyPlayersFinishALessonAndTheClassListIsExactlyRight) {
    openRoom({"--deck", "Words", "--mode", "practice"});
    for (int number = 0; number < Door::mostGuests; ++number)
        join(QString("Pupil %1").arg(number));
    EXPECT_THAT(Device(address).join("One more")["refusal"].toString(), Mentions("full"));
    startGame();

    // Pupil N takes a word for the next in its round, once, if the word's number divides N and is above 1.
    QMap<QString, QStringList> missesOf;
    QMap<QString, int> missedBy;
    const auto isOver = [](const Device& device) { return device.game()["result"].isObject(); };
    for (int step = 0; step < 200 && !std::ranges::all_of(devices, isOver); ++step, goOn()) {
        int number = -1;
        for (Device& device : devices) {
            const QString name = QString("Pupil %1").arg(++number);
            const QStringList left = frontsLeft(device);
            if (left.isEmpty())
                continue;
            const int word = left[0][5].unicode() - 'a' + 1;
            const bool misses =
                left.size() > 1 && word > 1 && number % word == 0 && !missesOf[name].contains(left[0]);
            pickPair(device, left[0], backOf(left[misses ? 1 : 0]));
            if (misses) {
                missesOf[name] << left[0];
                ++missedBy[left[0]];
            }
        }
    }
    ASSERT_TRUE(std::ranges::all_of(devices, isOver));
    EXPECT_EQ(missedBy["word bb."], 20);
    EXPECT_EQ(std::next(devices.begin(), 6)->game()["result"]["missed"].toArray().size(),
              missesOf["Pupil 6"].size());
    ASSERT_TRUE(soon([&] { return labels().contains("Everyone has finished."); }));
    press("End, and see the words");
    ASSERT_TRUE(soon([&] { return labels().contains("40 pupils have practised."); }));
    EXPECT_FALSE(field<QTableView>("Pupils")->isVisible());

    const ClassList list = classList();
    ASSERT_EQ(list.pupils.size(), 40);
    for (const ClassList::Pupil& pupil : list.pupils) {
        QStringList missed;
        for (const WordId word : pupil.missed)
            missed << list.vocabulary.nameOf(word);
        EXPECT_THAT(missed, testing::UnorderedElementsAreArray(missesOf[pupil.name]))
            << pupil.name.toStdString();
        EXPECT_EQ(pupil.results.size(), 1);
        EXPECT_EQ(pupil.results[0].words.size(), 20);
    }
    const QAbstractItemModel& rows = *field<QTableView>("Missed words, the hardest first")->model();
    ASSERT_EQ(rows.rowCount(), missedBy.size());
    EXPECT_EQ(rows.index(0, 0).data(), "word bb.");
    for (int row = 0; row < rows.rowCount(); ++row)
        EXPECT_EQ(rows.index(row, 2).data().toString(),
                  QString("%1 of 40").arg(missedBy[rows.index(row, 0).data().toString()]));
    EXPECT_EQ(
        user().profile().games().schedule(deck.id.text()).result().tally(list.vocabulary.words(), 0).fresh,
        24);
}

TEST_F(AllAtOnce, ALessonThatIsCutShortCountsWhatWasTriedAndItsMissesArePlayedNext) {
    openRoom({"--deck", "Words", "--mode", "practice"});
    Device& ana = join("Ana");
    const Device& idle = join("Ben");
    startGame();
    pickPair(ana, "word aa.", "Wort aa.");
    goOn();
    pickPair(ana, "word dd.", "Wort ff.");
    goOn();
    ASSERT_TRUE(soon([&] { return button("Ana")->accessibleDescription() == "1 of 20 done."; }));
    press("End, and see the words");
    ASSERT_TRUE(soon([&] { return dialog()->windowTitle() == "The class"; }));
    listenToTheDialog();
    EXPECT_TRUE(hears("1 pupil has practised. Missed words, the hardest first: word dd."));
    EXPECT_EQ(classList().pupils[0].results[0].words.size(), 2);
    catchUp();
    EXPECT_FALSE(idle.hasGame());

    press("Play the hardest");
    EXPECT_TRUE(button("The hardest words")->isChecked());
    finishWork();
    EXPECT_EQ(button("Start")->accessibleDescription(), "Game: Words, The hardest words. A lesson each.");
    startGame();
    EXPECT_THAT(frontsLeft(idle), testing::ElementsAre("word aa.", "word bb.", "word dd.", "word ff."));
    expectTabToComeRound();
    press("End, and see the words");
    press("One board");
    startGame();
    EXPECT_EQ(terms().board.groups, 4);
    EXPECT_THAT(viewer().sides(), testing::Contains(Side::ofText("Wort dd.")));
}

TEST_F(AllAtOnce, QuittingKeepsWhatWasTriedAndNextWeekBringsOtherWordsFirst) {
    openRoom({"--deck", "Words", "--mode", "practice"});
    Device& ana = join("Ana");
    startGame();
    pickPair(ana, "word aa.", "Wort bb.");
    openRoom({"--deck", "Words", "--mode", "practice"});
    EXPECT_EQ(classList().words.size(), 1);
    devices.clear();
    Device& again = join("Ana");
    startGame();
    EXPECT_EQ(frontsLeft(again).first(), "word bb.");

    // The big screen has this lesson's misses alone. With no room, the hardest of all are a game at this
    // computer.
    pickPair(again, "word cc.", "Wort dd.");
    press("End, and see the words");
    ASSERT_TRUE(soon([&] { return labels().contains("1 pupil has practised."); }));
    EXPECT_EQ(field<QTableView>("Missed words, the hardest first")->model()->rowCount(), 1);
    expectTabToComeRound();
    press("Close");
    press("Close the room");
    choose("Words");
    press("The class…");
    press("Play the hardest");
    ASSERT_TRUE(soon([&] { return !dialog() && terms().board.groups == 4; }));
    EXPECT_THAT(viewer().sides(), testing::Contains(Side::ofText("word aa.")));
    session->playOnce({.kind = hardestKey, .deck = deck.id.text(), .words = {1, 2}});
    awaitTable();
    EXPECT_EQ(terms().board.groups, 4);
}

TEST_F(AllAtOnce, EachBoardIsShuffledOnItsOwnAndWaitsForItsPlayer) {
    openRoom({"--deck", "Words"});
    Device& zoe = join("Zoe");
    press("A board each");
    startGame();
    Device& late = join("Ana");
    EXPECT_FALSE(zoe.received.contains("word") || late.received.contains("word"));
    QList<QStringList> layouts;
    for (Device* device : {&zoe, &late}) {
        QStringList& layout = layouts.emplace_back();
        for (Position position = 0; position < 16; ++position) {
            device->press(position);
            layout << device->texts()[position];
            if (position % 2 == 1)
                goOn();
        }
    }
    EXPECT_NE(layouts[0], layouts[1]);
    EXPECT_THAT(layouts[0], testing::UnorderedElementsAreArray(layouts[1]));

    const QString secret = zoe.secret();
    zoe.abort();
    Device& back = visit();
    EXPECT_EQ(back.ask({{"seat", secret}})["game"]["view"]["moves"], 8);
    for (const QString& front : layouts[0].filter("word")) {
        for (const QString& text : {front, backOf(front)})
            back.press(static_cast<int>(layouts[0].indexOf(text)));
        goOn();
    }
    EXPECT_THAT(back.game()["result"]["headline"].toString(), Mentions("Solved in"));
    ASSERT_TRUE(soon([&] { return button("Zoe")->accessibleDescription() == "Finished."; }));
    EXPECT_LT(button("Ana")->x(), button("Zoe")->x());
    EXPECT_THAT(classList().pupils, testing::IsEmpty());
}

TEST_F(AllAtOnce, APickRightAfterAMatchIsNotLost) {
    openRoom({"--deck", "Words", "--mode", "practice"});
    Device& ana = join("Ana");
    startGame();
    pickPair(ana, "word aa.", "Wort aa.");
    ana.press(static_cast<int>(ana.texts().indexOf("word bb.")));
    goOn();
    ana.press(static_cast<int>(ana.texts().indexOf("Wort bb.")));
    EXPECT_EQ(ana.game()["view"]["found"], 2);
}

TEST_F(AllAtOnce, ACalmGameCountsNothingAndNamesItsPhotos) {
    storeDeck(writePhotos(folder.filePath("Photos"), 4));
    storeSettings([](Settings& settings) { settings.pictureNames = true; });
    openRoom({"--deck", "Photos", "--access", "calm"});
    Device& rose = join("Rose");
    press("A board each");
    startGame();
    rose.press(0);
    EXPECT_EQ(rose.game()["counts"], false);
    EXPECT_EQ(rose.message(), "Now look for the one that matches.");
    EXPECT_THAT(rose.texts()[0].toLower(), Mentions("photo"));
}

TEST_F(AllAtOnce, CardsThatCannotBePlayedAreRefusedWithTheReason) {
    openRoom({"--deck", "numbers"});
    const Device& ana = join("Ana");
    press("A lesson each");
    press("Start");
    EXPECT_TRUE(soon([&] { return !labels().filter("cannot be practised").isEmpty(); }));
    EXPECT_FALSE(ana.hasGame());
}

} // namespace
} // namespace memorygame
