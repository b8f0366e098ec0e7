#include "memorygame/ui/library/deck_editor.h"
#include "support/giphy_server.h"
#include "ui/window_test.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QDropEvent>
#include <QLineEdit>
#include <QListView>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

namespace memorygame {
namespace {

using testing::Contains;
using testing::Not;

class Decks : public WindowTest {
protected:
    void open(const QString& path, const QStringList& options = {}) {
        start(options + QStringList{path});
        ASSERT_TRUE(waitForOwnDeck());
    }

    [[nodiscard]] bool waitForOwnDeck() const {
        const bool dealtFromIt = eventually([&] { return DeckLibrary::isOwn(dealt().deck) && !dialog(); });
        settleEvents();
        return dealtFromIt;
    }

    [[nodiscard]] bool waitForLabel(const QString& part) const {
        return eventually([&] { return labels().join('\n').contains(part); });
    }

    void select(const QString& title) const {
        if (!dialog())
            choose("Decks");
        auto* list = field<QListView>("Decks");
        list->setCurrentIndex(
            list->model()->match(list->model()->index(0, 0), Qt::DisplayRole, title + '\n').value(0));
    }

    void saveEdits() const {
        press("Save");
        ASSERT_TRUE(eventually([&] { return dialog()->windowTitle() == "Decks"; }));
        settleEvents();
    }

    [[nodiscard]] QString list(const QByteArray& rows) const {
        return writeFile(folder.filePath("week 3.csv"), rows);
    }
    [[nodiscard]] QList<Deck> stored() const { return session->library().list().decks; }
};

TEST_F(Decks, TheChoiceSurvivesAChangeOfModeAndARestart) {
    start();
    select("Animals");
    press("Pair each picture with its name");
    EXPECT_THAT(labels(), Mentions("triples and quads are off"));
    press("Play");
    choose("Arcade: Expert");
    start();
    EXPECT_EQ(dealt().deck, "animals");
    EXPECT_EQ(dealt().board.cards(), 64);
    EXPECT_EQ(dealt().faces.filter("text:").size(), 32);
    EXPECT_THAT(labels(), Mentions("played in pairs"));
}

TEST_F(Decks, EachDealDrawsAfreshAndASmallDeckPlaysASmallerBoard) {
    start({"--deck", "Travel", "--deal", "1"});
    const QSet<QString> first(dealt().names.begin(), dealt().names.end());
    start({"--deck", "Travel", "--deal", "2"});
    EXPECT_NE(QSet<QString>(dealt().names.begin(), dealt().names.end()), first);
    start({"--deck", "sums", "--groups", "30"});
    EXPECT_EQ(cards().size(), 38);
    EXPECT_THAT(labels(), Mentions("the board has 38 cards"));
}

TEST_F(Decks, TextStaysTextOnTheCardAndInSpeech) {
    open(list("R&D,<b>x</b>\n%1,%2\n"));
    solve();
    const CardButton* shown = card(static_cast<Position>(dealt().names.indexOf("R&D")));
    EXPECT_TRUE(shown->shortcut().isEmpty());
    EXPECT_TRUE(shown->accessibleName().startsWith("R&D, matched, row"));
    EXPECT_THAT(card(static_cast<Position>(dealt().names.indexOf("%2")))->accessibleName(),
                Mentions("%2, matched, row"));
    EXPECT_THAT(heard(),
                testing::AnyOf(Mentions("Match: R&D and <b>x</b>."), Mentions("Match: <b>x</b> and R&D.")));
}

TEST_F(Decks, ACaptionShowsOpenCardsThatDoNotFit) {
    QByteArray rows;
    for (int row = 0; row < 50; ++row)
        rows += QByteArray::number(row) + QByteArray(150, 'w') + "," + QByteArray::number(row) + '\n';
    open(list(rows), {"--groups", "50"});
    const QString longText = dealt().names.filter("www").first();
    EXPECT_THAT(labels(), Not(Mentions("www")));
    click(static_cast<Position>(dealt().names.indexOf(longText)));
    EXPECT_THAT(labels(), Contains(longText));
}

TEST_F(Decks, DroppedPicturesAreShownBeforeTheyAreSaved) {
    start();
    writeFile(writePhotos(folder.filePath("Holiday"), 3) + "/broken.jpg", "x");
    QMimeData data;
    data.setUrls({QUrl::fromLocalFile(folder.filePath("Holiday"))});
    QDragEnterEvent enter(QPoint(50, 50), Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton,
                          Qt::ShiftModifier);
    QDropEvent drop({50, 50}, Qt::MoveAction | Qt::CopyAction, &data, Qt::LeftButton, Qt::ShiftModifier);
    QApplication::sendEvent(window.get(), &enter);
    QApplication::sendEvent(window.get(), &drop);
    EXPECT_EQ(drop.dropAction(), Qt::CopyAction);
    ASSERT_TRUE(waitForLabel("3 pairs of cards read"));
    EXPECT_THAT(dialog()->findChild<QPlainTextEdit*>()->toPlainText(), Mentions("broken.jpg"));
    EXPECT_EQ(stored().size(), 0);
    press("Save and play");
    ASSERT_TRUE(waitForOwnDeck());
    click(0);
    EXPECT_EQ(card(0)->look().picture.size(), QSize(40, 30));
    EXPECT_EQ(stored().first().title, "Holiday");
}

TEST_F(Decks, PastedRowsCanHaveTheirSeparatorChanged) {
    start();
    QApplication::clipboard()->setText("3 - 1,2\n9 - 4,5\n");
    key(Qt::Key_V, Qt::ControlModifier);
    ASSERT_TRUE(waitForLabel("2 pairs of cards read"));
    QTest::keyClick(field<QComboBox>("Separator:"), Qt::Key_Down);
    QTest::keyClick(field<QComboBox>("Separator:"), Qt::Key_Down);
    ASSERT_TRUE(eventually([&] { return button("Save and play")->isEnabled(); }));
    press("Save and play");
    ASSERT_TRUE(waitForOwnDeck());
    EXPECT_THAT(dealt().names, testing::UnorderedElementsAre("3", "1,2", "9", "4,5"));
}

TEST_F(Decks, ACancelledImportLeavesNothing) {
    start({writePhotos(folder.filePath("many"), 400)});
    window->findChild<QDialog*>()->reject();
    ASSERT_TRUE(eventually([&] { return window->findChild<QDialog*>() == nullptr; }));
    EXPECT_TRUE(QDir(locations.decksFolder()).isEmpty());
}

TEST_F(Decks, APathThatGivesNoDeckSaysWhy) {
    start({list("PK\x03\x04")});
    EXPECT_TRUE(waitForLabel("Save the list as CSV"));
    EXPECT_FALSE(button("Save and play")->isEnabled());
}

TEST_F(Decks, TheSamePathUpdatesItsDeckAndAsksBeforeUndoingEdits) {
    open(list("a,b\nc,d\n"));
    open(list("a,b\nc,d\ne,f\n"));
    ASSERT_EQ(stored().size(), 1);
    EXPECT_EQ(cards().size(), 6);

    select("week 3");
    press("Edit deck…");
    field<QLineEdit>("Deck name:")->setText("German");
    field<QTableView>("Cards")->selectRow(0);
    press("Remove card");
    press("Add card");
    QTest::keyClicks(QApplication::focusWidget(), "new");
    key(Qt::Key_Tab);
    QTest::keyClicks(QApplication::focusWidget(), "neu");
    key(Qt::Key_Return);
    saveEdits();
    EXPECT_EQ(stored().first().entries.last(), (Entry{Face::text("new"), Face::text("neu")}));

    start({folder.filePath("week 3.csv")});
    ASSERT_TRUE(waitForLabel("undoes those changes"));
    EXPECT_TRUE(stored().first().edited);
    press("Update");
    ASSERT_TRUE(waitForOwnDeck());
    EXPECT_EQ(stored().first().title, "German");
    EXPECT_EQ(stored().first().entries.first().front.name, "a");
}

TEST_F(Decks, AnUpdateUsesTheSeparatorThatWasChosen) {
    const DeckSource source{.paths = {list("dog: Hund\ncat: Katze\n")}};
    (void)DeckLibrary(locations.decksFolder())
        .save({.title = "Pets",
               .entries = {Entry::of(Face::text("old"))},
               .sources = source.identity(),
               .separator = Separator::Colon});
    open(source.paths.first());
    EXPECT_THAT(dealt().names, testing::UnorderedElementsAre("dog", "Hund", "cat", "Katze"));
}

TEST_F(Decks, AnUpdateAsksBeforeReplacingEveryPicture) {
    open(writePhotos(folder.filePath("stick"), 2));
    for (const int number : {0, 1})
        writeFile(folder.filePath(QString("stick/photo_%1.png").arg(number)),
                  encoded(plainPicture(number + 10), "png"));
    start({folder.filePath("stick")});
    ASSERT_TRUE(waitForLabel("removes them all"));
    press("Cancel");
    press("Cancel");
    EXPECT_EQ(dealt().deck, stored().first().id);
    EXPECT_EQ(heard().count("New game."), 1);
}

TEST_F(Decks, APictureInAnotherFormatIsNotAddedAgain) {
    open(writePhotos(folder.filePath("Family"), 2));
    select("Family");
    press("Edit deck…");
    writeFile(folder.filePath("again.bmp"), encoded(plainPicture(1), "bmp"));
    qobject_cast<DeckEditor*>(dialog())->addPictures({folder.filePath("again.bmp")});
    const auto* notes = dialog()->findChild<QPlainTextEdit*>();
    QAbstractItemModel* model = field<QTableView>("Cards")->model();
    ASSERT_TRUE(eventually([&] { return notes->isVisible() || model->rowCount() > 2; }));
    EXPECT_EQ(notes->toPlainText(), "again is in the deck already.");
    EXPECT_EQ(model->rowCount(), 2);
}

TEST_F(Decks, PicturesCanBeAddedAndRenamed) {
    open(writePhotos(folder.filePath("Family"), 2));
    select("Family");
    press("Edit deck…");
    qobject_cast<DeckEditor*>(dialog())->addPictures({writePhotos(folder.filePath("more"), 3)});
    QAbstractItemModel* model = field<QTableView>("Cards")->model();
    ASSERT_TRUE(eventually([&] { return model->rowCount() == 3; }));
    model->setData(model->index(2, 0), " ");
    press("Save");
    EXPECT_THAT(labels(), Mentions("Card 3 needs a text"));
    model->setData(model->index(2, 0), "Photo 0");
    press("Save");
    EXPECT_THAT(labels(), Mentions("Two pictures are called"));
    model->setData(model->index(2, 0), "Grandma");
    key(Qt::Key_Escape);
    EXPECT_THAT(labels(), Mentions("without saving"));
    press("Cancel");
    saveEdits();
    press("Play");
    solve();
    const CardButton* added = card(static_cast<Position>(dealt().names.indexOf("Grandma")));
    EXPECT_FALSE(added->look().picture.isNull());
}

TEST_F(Decks, ASavedGameOfADeletedDeckShowsNames) {
    open(writePhotos(folder.filePath("Family"), 4));
    click(0);
    select("Family");
    press("Delete deck…");
    press("Delete");
    start();
    EXPECT_EQ(stored().size(), 0);
    EXPECT_THAT(labels(), Mentions("pictures have gone"));
    EXPECT_EQ(card(0)->text(), dealt().names[0]);
}

class GiphyDeck : public Decks {
protected:
    void SetUp() override { qputenv("GIPHY_API_KEY", "test-key"); }
    void TearDown() override {
        Decks::TearDown();
        qunsetenv("GIPHY_API_KEY");
    }

    [[nodiscard]] bool waitForPictures() const {
        return eventually([&] { return dealt().deck.startsWith("giphy:"); });
    }

    GiphyServer server;
};

TEST_F(GiphyDeck, WaitsForItsPicturesAndServesManyGamesFromOneSearch) {
    server.holdSearches = true;
    start({"--deck", "giphy:c++ & cats", "--mode", "arcade-easy"});
    ASSERT_TRUE(eventually([&] { return !server.searches.isEmpty(); }));
    EXPECT_THAT(labels(), Contains("Getting the cards"));
    EXPECT_FALSE(button("Start"));
    server.answerHeldSearches();
    ASSERT_TRUE(waitForPictures());
    solve();
    EXPECT_FALSE(card(0)->look().picture.isNull());
    EXPECT_THAT(labels(), Contains("Powered by GIPHY"));
    choose("Classic");
    click(0);
    EXPECT_EQ(server.searches.size(), 1);

    start();
    EXPECT_THAT(labels(), Mentions("pictures have gone"));
    EXPECT_EQ(QDir(locations.dataFolder).entryList(QDir::AllEntries | QDir::NoDotAndDotDot),
              QStringList({"history.jsonl", "saved-game.json"}));
    for (const QString& path : {locations.historyFile(), locations.savedGameFile(), locations.settingsFile})
        EXPECT_FALSE(readFile(path).contains("test-key"));
}

TEST_F(GiphyDeck, RemembersTheKeyAndPhraseFromTheDialog) {
    start();
    select("GIPHY");
    field<QLineEdit>("Search for:")->setText("owls");
    field<QLineEdit>("Your API key:")->setText("typed-key");
    press("Play");
    ASSERT_TRUE(waitForPictures());
    start();
    ASSERT_TRUE(waitForPictures());
    EXPECT_TRUE(server.searches.at(1).contains("api_key=typed-key&q=owls&"));
}

TEST_F(GiphyDeck, SaysWhatWentWrongAndDealsEmoji) {
    const auto expectFallback = [&](const char* cause) {
        start({"--deck", "giphy:cats"});
        ASSERT_TRUE(waitForLabel(cause));
        EXPECT_THAT(heard(), Mentions(cause));
        click(0);
        EXPECT_EQ(card(0)->look().face.value().kind, Face::Kind::Emoji);
    };
    server.items = {server.item("a", "/still/1"), server.item("b", "/junk")};
    expectFallback("too few usable pictures (1)");
    server.status = 429;
    expectFallback("too many requests");
    qunsetenv("GIPHY_API_KEY");
    expectFallback("needs your own API key");
}

TEST_F(GiphyDeck, ALateReplyNeverTouchesANewerGame) {
    server.holdSearches = true;
    start({"--deck", "giphy:cats"});
    ASSERT_TRUE(eventually([&] { return !server.searches.isEmpty(); }));
    press("Play with emoji instead");
    click(0);
    const QString id = dealt().id;
    server.answerHeldSearches();
    ASSERT_TRUE(eventually(
        [&] { return server.findChild<QTcpSocket*>()->state() == QAbstractSocket::UnconnectedState; }));
    settleEvents();

    EXPECT_EQ(dealt().id, id);
    EXPECT_EQ(facesShown(), 1);
}

} // namespace
} // namespace memorygame
