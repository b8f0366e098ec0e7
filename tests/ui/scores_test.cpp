#include "memorygame/ui/scores/progress_chart.h"
#include "support/window_test.h"

#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QTabWidget>
#include <QTableView>

namespace memorygame {
namespace {

class ScoresWindow : public WindowTest {
protected:
    void playWithMisses(int misses, const QStringList& options = {"--groups", "3"}) {
        start(options);
        for (int count = 0; count < misses; ++count)
            miss();
        solve();
    }

    void openScores(const QString& summary) {
        key(Qt::Key_H, Qt::ControlModifier);
        ASSERT_TRUE(eventually([&] { return labels().contains(summary); }));
    }

    [[nodiscard]] QStringList column(const QString& table, const QString& heading) const {
        const QAbstractItemModel* model = field<QTableView>(table)->model();
        QStringList cells;
        for (int section = 0; section < model->columnCount(); ++section) {
            for (int row = 0;
                 model->headerData(section, Qt::Horizontal) == heading && row < model->rowCount(); ++row)
                cells.append(model->index(row, section).data().toString());
        }
        return cells;
    }
};

TEST_F(ScoresWindow, ListsTheBestAndLatestOfEachBoardAndMarksChosenDeals) {
    playWithMisses(0, {"--mode", "classic"});
    playWithMisses(1);
    playWithMisses(2);
    playWithMisses(0, {"--groups", "3", "--deal", "5"});
    openScores("3 finished games.");
    EXPECT_EQ(column("Best", "Moves"), QStringList({"4", "5"}));
    EXPECT_EQ(column("Latest", "Moves"), QStringList({"3", "5", "4"}));
    EXPECT_EQ(column("Latest", "Note"), QStringList({"Chosen deal", "", ""}));
    field<QComboBox>("Game:")->setCurrentText("Classic, 8 pairs");
    EXPECT_EQ(column("Best", "Moves"), QStringList{"8"});
}

TEST_F(ScoresWindow, ShowsStarsTheDeckAndEachTeamsPoints) {
    const Deck deck = storeDeck(writeFile(folder.filePath("Week 3.txt"), "a\nb\nc\n"));
    playWithMisses(0, {"--groups", "3", "--deck", "food", "--players", "Red,Blue"});
    playWithMisses(0, {"--groups", "3", "--deck", "food"});
    playWithMisses(9, {"--groups", "3", "--deck", "Week 3"});
    (void)library.remove(deck.id);
    openScores("2 finished games.");
    EXPECT_EQ(column("Best", "Stars"), QStringList({"★★★", "★☆☆"}));
    EXPECT_EQ(column("Best", "Cards"), QStringList({"Food", "Week 3"}));
    field<QComboBox>("Game:")->setCurrentText("Custom, 3 pairs, played together");
    EXPECT_EQ(column("Latest", "Players"), QStringList{"Red: 3, Blue: 0"});
}

TEST_F(ScoresWindow, ClearsOnlyAfterAsking) {
    playWithMisses(0);
    openScores("1 finished game.");
    press("Clear all…");
    key(Qt::Key_Return);
    EXPECT_EQ(history().size(), 1);
    press("Clear all…");
    press("Clear");
    EXPECT_TRUE(eventually([&] { return labels().contains("No finished games of this kind yet."); }));
    EXPECT_EQ(history().size(), 0);
}

TEST_F(ScoresWindow, DropsAComplaintAboutOneListWhenAnotherIsChosen) {
    start();
    solve();
    start({"--mode", "numbers"});
    openScores("No finished games of this kind yet.");
    press("Review game");
    EXPECT_THAT(labels(), Mentions("no game in this list"));
    auto* ranking = dialog()->findChild<QComboBox*>();
    ranking->setCurrentIndex(1 - ranking->currentIndex());
    EXPECT_THAT(labels(),
                testing::AllOf(Mentions("1 finished game."), testing::Not(Mentions("no game in this list"))));
}

TEST_F(ScoresWindow, StaysMaximisedThroughATabChangeAndAComplaint) {
    start();
    openScores("No finished games of this kind yet.");
    dialog()->showMaximized();
    settleEvents();
    const QSize maximised = dialog()->size();
    dialog()->findChild<QTabWidget*>()->setCurrentIndex(1);
    press("Review game");
    EXPECT_THAT(labels(), Mentions("no game in this list"));
    EXPECT_TRUE(dialog()->isMaximized());
    EXPECT_EQ(dialog()->size(), maximised);
}

TEST(ProgressChart, HasItsDatesAtTheSameEndsAsItsLineInArabic) {
    const QList<Score> scores{{.date = QDateTime({2026, 1, 5}, {12, 0}), .ranking = {.groups = 8}},
                              {.date = QDateTime({2026, 11, 28}, {12, 0}), .ranking = {.groups = 8}}};
    const auto belowTitle = [&](Qt::LayoutDirection direction) {
        QApplication::setLayoutDirection(direction);
        ProgressChart chart(nullptr);
        chart.resize(500, 300);
        chart.setScores(scores);
        return chart.grab(QRect(0, 100, 500, 200)).toImage();
    };
    const QImage mirrored = belowTitle(Qt::RightToLeft);
    EXPECT_TRUE(mirrored == belowTitle(Qt::LeftToRight));
}

TEST_F(ScoresWindow, ChartsSlipsPerPairWithTheSameFiguresInATable) {
    for (const int misses : {2, 1}) {
        start({"--mode", "arcade-easy"});
        press("Start");
        endWait();
        for (int count = 0; count < misses; ++count)
            miss();
        solve();
    }
    openScores("2 finished games.");
    dialog()->findChild<QTabWidget*>()->setCurrentIndex(2);
    EXPECT_EQ(column("Progress", "Slips per pair"), QStringList({"0.25", "0.50"}));
    EXPECT_THAT(labels(), Mentions("Finish 2 more games like this"));
    EXPECT_TRUE(field<QWidget>("Slips per pair, game by game. Lower is better.")->isVisible());
    press("Review game");
    EXPECT_THAT(labels(), testing::AllOf(Mentions("Move 1 of 5"), Mentions("was on show at")));
}

} // namespace
} // namespace memorygame
