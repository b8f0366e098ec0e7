#include "memorygame/decks/shared_deck.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/web/web_page.h"
#include "support/pictures.h"
#include "support/window_test.h"

#include <QAbstractButton>
#include <QClipboard>
#include <QComboBox>
#include <QDialog>
#include <QRandomGenerator>
#include <QTableView>

namespace memorygame {
namespace {

class Share : public WindowTest {
protected:
    void share(const QString& deck) {
        start();
        select(deck);
        press("Share…");
    }

    [[nodiscard]] QString sent(const Opening& opening) const {
        Deck deck = week;
        deck.opening = opening;
        deck.edition.origin = "someone else's";
        EXPECT_EQ(writeSharedDeck(deck, library, folder.filePath("sent.memorydeck")).error, "");
        return folder.filePath("sent.memorydeck");
    }

    [[nodiscard]] QStringList rowsOf(const QString& table, int role = Qt::DisplayRole) const {
        const QAbstractItemModel& model = *field<QTableView>(table)->model();
        QStringList rows;
        for (int row = 0; row < model.rowCount(); ++row) {
            QStringList cells;
            for (int column = 0; column < model.columnCount(); ++column)
                cells << model.index(row, column).data(role).toString();
            rows << cells.join('|');
        }
        return rows;
    }

    void paste() const {
        QGuiApplication::clipboard()->setText(readFile(fixture("results-v1/three.txt")));
        key(Qt::Key_V, Qt::ControlModifier);
        finishWork();
    }

    Deck week =
        storeDeck(writeFile(folder.filePath("Week 1.csv"), "el perro,dog\nel gato,cat\nla casa,house\n"
                                                           "la luna,moon\nel sol,sun\nel árbol,tree\n"));
    QString page = folder.filePath("sent.html");
};

TEST_F(Share, WordsGoToAnyBrowserAsALessonWithAdviceOnTablets) {
    share("Week 1");
    EXPECT_TRUE(button("For any browser")->isChecked());
    EXPECT_THAT(labels(), Mentions("iPad"));
    EXPECT_EQ(button("Smaller pictures, for a smaller file"), nullptr);
    EXPECT_EQ(button("Try it"), nullptr);
    press("Save…");
    chooseFile(folder.filePath("sent"));
    EXPECT_THAT(labels(), Mentions("Saved as"));
    EXPECT_NE(button("Try it"), nullptr);
    EXPECT_TRUE(readFile(page).contains("\"mode\":\"practice\""));
}

TEST_F(Share, PastTheLimitOfMailItOffersFewerPartsOrSmallerPictures) {
    constexpr int pictures = 10;
    QByteArray rows = "Picture,Word,Unit\n";
    for (int number = 0; number < pictures; ++number) {
        QImage noise(768, 768, QImage::Format_ARGB32);
        QRandomGenerator(number).fillRange(reinterpret_cast<quint32*>(noise.bits()), noise.sizeInBytes() / 4);
        writeFile(folder.filePath(QString("%1.png").arg(number)), encoded(noise, "png"));
        rows += QString("%1.png,word %1,Unit %2\n").arg(number).arg(number % 2).toUtf8();
    }
    storeDeck(writeFile(folder.filePath("Noise.csv"), rows));
    share("Noise");
    press("Save…");
    EXPECT_THAT(labels(), Mentions("MB, and mail often takes no more than 25."));
    EXPECT_NE(button("Save it anyway"), nullptr);
    press("Fewer parts");
    EXPECT_THAT(labels(), Mentions("Tick fewer parts"));
    EXPECT_EQ(dialog()->focusWidget(), button("Unit 0"));
    press("Save…");
    press("Smaller pictures");
    chooseFile(page);
    EXPECT_LT(QFileInfo(page).size(), WebPage::mostBytesToMail / 2);
    EXPECT_TRUE(readFile(page).contains("word 9"));
}

TEST_F(Share, ADeckFileOpensIntoTheSendersGameUnlessTheCommandLineNamesOne) {
    if (!loadPlugin(PluginId::Zip).object)
        GTEST_SKIP() << "built without libzip";
    storeSettings([](Settings& settings) { settings.setup.players = {{"Red"}, {"Blue"}}; });
    start({sent({practiceKey})});
    finishWork();
    EXPECT_THAT(labels(), testing::Contains("Round 1"));
    start({sent({practiceKey}), "--mode", "arcade-easy"});
    finishWork();
    EXPECT_EQ(session->activity().kind().key, QString("arcade-easy"));

    for (const int groups : {3, 4}) {
        start({"--mode", "numbers"});
        if (groups == 4)
            choose("Choose a game");
        drop({sent({classicKey, groups})});
        press("Update and play");
        EXPECT_EQ(session->activity().kind().key, QString(classicKey));
        EXPECT_EQ(cards().size(), groups * 2);
    }
    drop({sent({"hardest", 1'000'000})});
    press("Update and play");
    EXPECT_EQ(cards().size(), 8);
}

TEST_F(Share, ThreeResultsPastedIntoWordsGiveTheClassList) {
    start();
    choose("Words");
    paste();
    EXPECT_EQ(rowsOf("Missed words, the hardest first"),
              (QStringList{"la luna|moon|3 of 3|el sol, la casa", "el perro|dog|2 of 3|el gato",
                           "el sol|sun|1 of 3|la luna"}));
    EXPECT_EQ(rowsOf("Pupils"), (QStringList{"<b>李|1 lesson|11 Jan 2027|el perro, la luna, el sol",
                                             "Mia|1 lesson|11 Jan 2027|el perro, la luna",
                                             "Ömer|1 lesson|11 Jan 2027|la luna"}));
    EXPECT_EQ(rowsOf("Missed words, the hardest first", Qt::AccessibleTextRole).last(),
              "el sol|sun|Missed by: 1 of 3|Mixed up with: la luna");
    EXPECT_THAT(labels(), Mentions("3 pupils have practised."));
    paste();
    EXPECT_THAT(labels(), Mentions("Pasted before, and counted once: Mia, Ömer, <b>李."));
}

TEST_F(Share, ResultsPastedOnTheBoardAreKeptRemovedAndBroughtBack) {
    start();
    paste();
    start({"--deck", "Week 1"});
    choose("Words");
    press("The class…");
    field<QTableView>("Pupils")->selectRow(1);
    press("Remove pupil");
    EXPECT_THAT(rowsOf("Pupils"), testing::Not(Mentions("Mia")));
    press("Undo");
    press("Remove all");
    EXPECT_EQ(rowsOf("Pupils"), QStringList());
    press("Undo");
    EXPECT_EQ(rowsOf("Pupils").size(), 3);
}

TEST_F(Share, UndoBringsBackEveryRemovalEvenAfterItHasFailed) {
    start();
    paste();
    field<QTableView>("Pupils")->selectRow(1);
    press("Remove pupil");
    press("Remove all");
    ASSERT_TRUE(QDir(locations.classFolder()).removeRecursively());
    writeFile(locations.classFolder(), "in the way");
    press("Undo");
    EXPECT_THAT(labels(), Mentions("cannot be saved"));
    QFile::remove(locations.classFolder());
    press("Undo");
    EXPECT_EQ(rowsOf("Pupils").size(), 2);
    press("Undo");
    EXPECT_EQ(rowsOf("Pupils").size(), 3);
    EXPECT_FALSE(button("Undo")->isEnabled());
}

} // namespace
} // namespace memorygame
