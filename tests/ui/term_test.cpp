// A teacher's term: uncertain readings, parts, many decks, and a move to another computer.

#include "memorygame/import/text_decoding.h"
#include "memorygame/platform/plugins.h"
#include "support/pictures.h"
#include "support/text.h"
#include "support/window_test.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>

namespace memorygame {
namespace {

using testing::Each;
using testing::UnorderedElementsAre;

class Term : public WindowTest {
protected:
    [[nodiscard]] QString list(const QString& name, const QByteArray& rows) const {
        return writeFile(folder.filePath(name), rows);
    }

    void bring(const QStringList& arguments) {
        start(arguments);
        finishWork();
    }

    void enter() const {
        key(Qt::Key_Return);
        finishWork();
    }

    [[nodiscard]] QStringList shown() const {
        QStringList texts;
        for (const Side& side : viewer().sides())
            texts.append(side.text);
        return texts;
    }

    [[nodiscard]] QStringList listed() const {
        const QAbstractItemModel* model = field<QListView>("Decks")->model();
        QStringList titles;
        for (int row = 0; row < model->rowCount(); ++row)
            titles.append(model->index(row, 0).data().toString().section('\n', 0, 0));
        return titles;
    }

    void clickRow(int row) const {
        auto* table = field<QTableView>("The table in the file");
        QTest::mouseClick(table->viewport(), Qt::LeftButton, {},
                          table->visualRect(table->model()->index(row, 1)).center());
        finishWork();
    }

    [[nodiscard]] static bool hasZip() { return loadPlugin(PluginId::Zip).object != nullptr; }

    const QByteArray units = "Unit,English,German\n1,owl,Eule\n1,fox,Fuchs\n2,bee,Biene\n2,cat,Katze\n";
};

TEST_F(Term, AWorkbookOfTenUnitsGoesFromADropToALessonOnUnitThree) {
    if (!hasZip())
        GTEST_SKIP() << "built without libzip";
    start();
    drop({fixture("workbooks/ten-units.xlsx")});
    EXPECT_THAT(labels(), Mentions("60 pairs of cards read. 10 parts"));
    enter();
    pick("Parts", "Unit 3");
    playMode("Practice");
    awaitTable();
    EXPECT_THAT(heard(), Mentions("A lesson of 6 words from ten-units: Unit 3"));
    EXPECT_THAT(shown(), Each(Mentions(" 3")));

    start();
    awaitTable();
    EXPECT_THAT(shown(), Each(Mentions(" 3")));
    choose("Words");
    EXPECT_EQ(dialog()->findChild<QTableView*>()->model()->rowCount(), 6);
}

TEST_F(Term, EverySheetCanBeAPart) {
    if (!hasZip())
        GTEST_SKIP() << "built without libzip";
    start();
    drop({fixture("workbooks/sheets.ods")});
    press("Every sheet, each as a part");
    enter();
    EXPECT_EQ(library.list().decks.value(0).parts, (QList<DeckPart>{{"Woods", 2}, {"Home", 2}}));
}

TEST_F(Term, OnlyACertainReadingPlaysAtOnce) {
    bring({list("plain.csv", "owl,Eule\nfox,Fuchs\n")});
    EXPECT_FALSE(dialog());
    const QString wide = list("wide.csv", "1,owl,Eule\n2,fox,Fuchs\n");
    bring({wide});
    ASSERT_TRUE(dialog());
    EXPECT_EQ(library.list().decks.size(), 1);
    enter();
    EXPECT_EQ(terms().deckTitle, "wide");
    bring({wide});
    EXPECT_FALSE(dialog()) << "it has been accepted, and has not changed";
    bring({list("wide.csv", "1,owl,Eule\n2,fox,Fuchs\n3,bee,Biene\n")});
    EXPECT_TRUE(dialog());
}

TEST_F(Term, ColumnsChosenForAnEarlierFileAreNoCertainty) {
    bring({list("a.csv", "owl,Eule,f\nfox,Fuchs,m\n"), "--columns", "1,2"});
    EXPECT_FALSE(dialog());
    bring({list("a.csv", "1,owl,Eule,f\n2,fox,Fuchs,m\n")});
    EXPECT_TRUE(dialog());
}

TEST_F(Term, AnUpdateKeepsTheTickedParts) {
    storeDeck(list("a.csv", units));
    start({"--deck", "a", "--part", "2"});
    drop({list("a.csv", units + "2,dog,Hund\n")});
    enter();
    EXPECT_THAT(shown(), UnorderedElementsAre("bee", "Biene", "cat", "Katze", "dog", "Hund"));
}

TEST_F(Term, AnUpdateAsksBeforeItDropsPicturesThatAListNamed) {
    const QDir photos(writePhotos(folder.filePath("lesson"), 3));
    const QStringList files = photos.entryList(QDir::Files);
    const QString path =
        list("lesson/a.csv", QString("owl,%1\nfox,%2\nbee,%3").arg(files[0], files[1], files[2]).toUtf8());
    bring({path, "--header", "no"});
    ASSERT_TRUE(QFile::remove(photos.filePath(files[2])));
    drop({path});
    enter();
    EXPECT_THAT(labels(), Mentions("cannot be found"));
    press("Keep it");
    EXPECT_EQ(library.findByName("a").value().entries.size(), 3);
}

TEST_F(Term, RowsAreMarkedByClickOrKeyAndStaySoInAnUpdate) {
    const QByteArray rows = "animal,Tier\nowl,Eule\nsee,page 4\nfox,Fuchs\n";
    start();
    drop({list("a.csv", rows)});
    clickRow(0);
    auto* table = field<QTableView>("The table in the file");
    table->setCurrentIndex(table->model()->index(2, 0));
    for (int presses = 0; presses < 2; ++presses)
        QTest::keyClick(table, Qt::Key_Space);
    finishWork();
    EXPECT_EQ(table->model()->index(2, 0).data(), "Left out");
    enter();
    EXPECT_THAT(names(), UnorderedElementsAre("owl", "Eule", "fox", "Fuchs"));
    bring({list("a.csv", QByteArray(rows).replace("owl,", "bee,Biene\nowl,"))});
    EXPECT_THAT(names(), UnorderedElementsAre("bee", "Biene", "owl", "Eule", "fox", "Fuchs"));
}

TEST_F(Term, AnEncodingIsChosenByItsWordAndKeptUntilTheFileIsUnicode) {
    if (!isKnownEncoding("windows-1251"))
        GTEST_SKIP() << "this Qt has no ICU";
    const QByteArray rows = "tea,\xF7\xE0\xE9\nyes,\xE4\xE0\n";
    bring({list("a.csv", rows)});
    EXPECT_THAT(labels(), Mentions("not Unicode"));
    auto* encodings = field<QListWidget>("Encoding:");
    encodings->setCurrentItem(encodings->findItems("чай", Qt::MatchContains).value(0));
    finishWork();
    enter();
    EXPECT_THAT(names(), UnorderedElementsAre("tea", "чай", "yes", "да"));
    bring({list("a.csv", rows + "no,\xED\xE5\xF2\n")});
    EXPECT_THAT(names(), testing::Contains("нет"));
    bring({list("a.csv", "tea,чай\nyes,да\nno,нет\nhouse,дом\n")});
    EXPECT_THAT(names(), testing::IsSupersetOf({"чай", "дом"}));
    EXPECT_EQ(library.list().decks.size(), 1);
}

TEST_F(Term, SeveralListsMakeSeveralDecksAndOnlyTheUncertainAsk) {
    (void)list("term/Unit 10.csv", "owl,Eule\nfox,Fuchs\n");
    (void)list("term/Unit 2.csv", "bee,Biene\ncat,Katze\n");
    (void)list("term/Unit 3.csv", "1,dog,Hund\n2,cow,Kuh\n");
    (void)list("term/Unit 4.txt", "just a note");
    start();
    drop({folder.filePath("term")});
    EXPECT_EQ(dialog()->windowTitle(), "File 2 of 4");
    enter();
    EXPECT_THAT(labels(), Mentions("at least two"));
    press("Skip this file");
    EXPECT_THAT(labels(), Mentions("3 decks saved"));
    EXPECT_EQ(terms().deckTitle, "Unit 2");
    choose("Decks");
    EXPECT_EQ(listed().mid(1, 3), (QStringList{"Unit 2", "Unit 3", "Unit 10"}));
    field<QLineEdit>("Find a deck:")->setText("10 ÚNIT");
    EXPECT_EQ(listed(), QStringList{"Unit 10"});
    enter();
    EXPECT_EQ(terms().deckTitle, "Unit 10");
}

TEST_F(Term, TheTilesAreTheDecksThatWerePlayedLast) {
    for (int number = 1; number <= 13; ++number)
        storeDeck(list(QString("Week %1.csv").arg(number), "owl,Eule\nfox,Fuchs\n"));
    start({"--deck", "Week 1"});
    start();
    choose("Choose a game");
    EXPECT_TRUE(tile("Cards", "Week 1"));
    EXPECT_TRUE(tile("Cards", "Week 13"));
    EXPECT_FALSE(tile("Cards", "Week 2"));
}

TEST_F(Term, TickedPartsAreWhatIsPlayedSavedAndPrinted) {
    storeDeck(list("a.csv", units));
    start();
    select("a");
    press("Unit 2");
    press("Save as a list…");
    chooseFile(folder.filePath("out"));
    EXPECT_EQ(readFile(folder.filePath("out.csv")),
              "\uFEFF\"Front (en)\",\"Back (de)\"\r\n\"bee\",\"Biene\"\r\n\"cat\",\"Katze\"\r\n");
    press("Print…");
    field<QComboBox>("Kind:")->setCurrentText("Two-sided flashcards");
    EXPECT_THAT(labels(), Mentions("2 cards on 2 pages"));
    press("Close");
    press("Play");
    EXPECT_THAT(shown(), UnorderedElementsAre("bee", "Biene", "cat", "Katze"));
    pick("Cards", "Animals");
    pick("Cards", "a");
    press("Play");
    EXPECT_EQ(shown().size(), 8);
    start({"--deck", "a", "--part", "1"});
    EXPECT_THAT(shown(), UnorderedElementsAre("owl", "Eule", "fox", "Fuchs"));
    bring({list("b.csv", units), "--columns", "2,3", "--part", "unit 2"});
    EXPECT_THAT(shown(), UnorderedElementsAre("bee", "Biene", "cat", "Katze"));
}

TEST_F(Term, TheEditorFindsAPictureAndKeepsParts) {
    storeDeck(list("a.csv", units));
    start();
    select("a");
    press("Edit deck…");
    press("Look up…");
    EXPECT_EQ(field<QTableView>("Pictures")->currentIndex().data().toString().toLower(), "owl");
    field<QLineEdit>("A word, in any language:")->setText("le renard");
    enter();
    QTest::keyClicks(field<QLineEdit>("Part of the deck:"), "b");
    drop({list("more.csv", "1,dog,Hund\n2,cow,Kuh\n")});
    EXPECT_EQ(dialog()->windowTitle(), "Add cards");
    enter();
    press("Save");
    const Deck deck = library.findByName("a").value();
    EXPECT_EQ(deck.entries[0].front.text, "owl");
    EXPECT_THAT(deck.entries[0].front.picture, Mentions(".png"));
    EXPECT_EQ(deck.parts(), (QList<DeckPart>{{"Unit 1", 1}, {"Unit 1b", 1}, {"Unit 2", 4}}));
}

TEST_F(Term, ABackupIsSavedAndOpenedInTheWindow) {
    if (!hasZip())
        GTEST_SKIP() << "built without libzip";
    storeDeck(writePhotos(folder.filePath("Family"), 3));
    storeSettings([](Settings& settings) { settings.coordinates = true; });
    start({"--deck", "Family"});
    solve();
    choose("New game");
    match(0);
    choose("Move to another computer");
    press("Save everything…");
    chooseFile(folder.filePath("all"));
    quit();
    for (const char* name : {"config", "data"})
        ASSERT_TRUE(QDir(folder.filePath(name)).removeRecursively());

    bring({folder.filePath("all.memorybackup")});
    ASSERT_TRUE(dialog());
    enter();
    EXPECT_THAT(labels(), Mentions("1 deck, 1 game"));
    EXPECT_TRUE(user().settings().coordinates);
    EXPECT_EQ(terms().deckTitle, "Family");
    EXPECT_EQ(sidesShown(), 2);
    EXPECT_EQ(history().size(), 1);
}

} // namespace
} // namespace memorygame
