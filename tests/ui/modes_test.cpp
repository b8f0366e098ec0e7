#include "memorygame/storage/key_text.h"
#include "ui/window_test.h"

#include <QAction>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QLineEdit>

namespace memorygame {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::IsEmpty;
using testing::IsSupersetOf;
using testing::Not;

using Modes = WindowTest;

TEST_F(Modes, AreEachPlayedToTheEndAndRecorded) {
    for (const Mode& mode : modes()) {
        start({"--mode", keyText(mode.key)});
        solve();
        EXPECT_EQ(game().phase(), Phase::Finished) << mode.key;
        EXPECT_EQ(history().last().mode, &mode);
        EXPECT_EQ(history().last().board, mode.rules.board);
    }
    EXPECT_EQ(history().size(), 7);
}

TEST_F(Modes, EveryBoardFitsASmallScreen) {
    for (const QStringList& options : {QStringList{"--mode", "arcade-expert"},
                                       {"--groups", "50", "--players", "a,b,c,d"},
                                       {"--groups", "49"}}) {
        start(options);
        window->resize(1024, 560);
        settleEvents();
        EXPECT_EQ(window->size(), QSize(1024, 560));
        EXPECT_GE(card(0)->height(), 34);
        for (const CardButton* shown : cards())
            ASSERT_TRUE(window->rect().contains(QRect(shown->mapTo(window.get(), QPoint()), shown->size())));
    }
}

TEST_F(Modes, NumbersShowsTheBoardAloneButIsStillSpoken) {
    start({"--mode", "numbers"});
    EXPECT_EQ(card(6)->x(), card(0)->x());
    EXPECT_TRUE(card(0)->look().markedBack && card(0)->text().isEmpty());
    solve();
    EXPECT_EQ(timer("comparison")->interval(), 3000);
    EXPECT_THAT(labels(), IsEmpty());
    EXPECT_FALSE(button("New game") || button("Review") || button("Play again"));
    EXPECT_THAT(heard(), Mentions("Match: 18."));
    EXPECT_EQ(dealt().names.count("18"), 2);
}

TEST_F(Modes, ArcadeWaitsForStartAndRefusesFlipsInThePreview) {
    start({"--mode", "arcade-medium"});
    EXPECT_EQ(window->focusWidget(), button("Start"));
    EXPECT_EQ(facesShown(), 0);
    key(Qt::Key_Return);
    EXPECT_EQ(facesShown(), 16);
    EXPECT_EQ(timer("preview")->interval(), 4000);
    EXPECT_THAT(labels().first().toStdString(), testing::ContainsRegex("Look at the cards: .\\.. s"));
    click(0);
    EXPECT_THAT(heard(), Mentions("Wait until the preview ends."));
    expire("preview");
    EXPECT_EQ(facesShown(), 0);
    EXPECT_EQ(focusedCard(), 0);
}

TEST_F(Modes, NewGameOrAnotherModeCancelsThePreview) {
    for (const char* item : {"New game", "Classic"}) {
        start({"--mode", "arcade-easy"});
        press("Start");
        choose(item);
        EXPECT_FALSE(timer("preview")->isActive());
        EXPECT_EQ(facesShown(), 0);
    }
}

TEST_F(Modes, ArcadeScoresAMatchAtOnceAndNotTheTimeOfAPause) {
    start({"--mode", "arcade-easy"});
    press("Start");
    expire("preview");
    click(group(0)[0]);
    now += 100ms;
    key(Qt::Key_P);
    now += 1h;
    press("Resume");
    now += 300ms;
    click(group(0)[1]);
    EXPECT_THAT(labels(), IsSupersetOf({"Score: 700", "+700", "Matched: 1 / 4"}));
    EXPECT_EQ(timer("comparison")->interval(), 250);
}

TEST_F(Modes, ArcadeEndsWithItsRankAndPlayAgain) {
    start({"--mode", "arcade-easy"});
    solve();
    press("Play again");
    press("Start");
    expire("preview");
    click(group(0)[0]);
    now += 5s;
    solve();
    EXPECT_THAT(labels(), Contains("You scored 3400."));
    EXPECT_TRUE(eventually([&] { return labels().join(' ').contains("Rank 2 of 2."); }));
    EXPECT_EQ(heard().count("Rank 2 of 2."), 1);
}

TEST_F(Modes, ACustomBoardIsChosenInItsDialogAndKept) {
    start();
    choose("Custom");
    field<QSpinBox>("Number of groups:")->setValue(50);
    field<QComboBox>("Cards that match:")->setCurrentText("Quads");
    field<QSpinBox>("Preview in seconds:")->setValue(5);
    press("Play");
    start();
    EXPECT_EQ(dealt().board, (BoardSpec{25, 4, 5s}));
    EXPECT_TRUE(menuItem("Custom")->isChecked());
}

TEST_F(Modes, AShortLastRowIsCentred) {
    start({"--groups", "7"});
    EXPECT_NEAR(card(10)->x() - card(0)->x(), card(4)->x() - card(13)->x(), 1);
    EXPECT_GT(card(10)->x(), card(0)->x());
}

using Pause = WindowTest;

TEST_F(Pause, CoversTheCardsStopsTheTimerAndGivesTheFocusBack) {
    start({"--deal", "1"});
    match(0);
    click(0);
    click(5);
    key(Qt::Key_P);
    EXPECT_EQ(facesShown(), 0);
    EXPECT_FALSE(timer("comparison")->isActive());
    EXPECT_EQ(window->focusWidget(), button("Resume"));
    key(Qt::Key_S);
    EXPECT_THAT(heard().section("Paused.", -1), Not(Mentions("Lemon")));
    key(Qt::Key_Space);
    EXPECT_EQ(focusedCard(), 5);
    EXPECT_TRUE(eventually([&] { return facesShown() == 2; }));
}

TEST_F(Pause, ComesWithADialogOrMinimisingAndEndsWithThem) {
    start({"--groups", "2", "--preview", "60"});
    press("Start");
    choose("How to play");
    EXPECT_TRUE(facesShown() == 0 && !timer("preview")->isActive());
    key(Qt::Key_Escape);
    EXPECT_TRUE(facesShown() == 4 && timer("preview")->isActive());
    window->setWindowState(Qt::WindowMinimized);
    EXPECT_TRUE(facesShown() == 0 && !timer("preview")->isActive());
    window->setWindowState(Qt::WindowNoState);
    EXPECT_EQ(facesShown(), 4);
}

TEST_F(Pause, ByThePlayerOutlastsADialog) {
    start();
    key(Qt::Key_P);
    choose("How to play");
    key(Qt::Key_Escape);
    EXPECT_TRUE(button("Resume"));
}

using Preferences = WindowTest;

TEST_F(Preferences, AreSetInTheirDialogAndKeptWithTheThemeAndSize) {
    start();
    choose("All settings");
    field<QComboBox>("A miss stays up:")->setCurrentText("For a set time");
    field<QDoubleSpinBox>("Time in seconds:")->setValue(4.5);
    press("Matched cards go blank");
    press("Save");
    choose("Dark theme");
    window->resize(500, 530);
    start();
    EXPECT_EQ(window->size(), QSize(500, 530));
    EXPECT_LT(window->palette().window().color().lightness(), 64);
    miss();
    EXPECT_EQ(timer("comparison")->interval(), 4500);
    match(0);
    EXPECT_EQ(timer("comparison")->interval(), 700);
    EXPECT_EQ(facesShown(), 0);
    EXPECT_TRUE(card(group(0)[0])->isVisible() &&
                card(group(0)[0])->accessibleName().startsWith("Matched, row"));
}

TEST_F(Preferences, AnArcadeMatchIsSeenBeforeItGoesBlank) {
    storeSettings([](Settings& settings) { settings.blankMatched = true; });
    start({"--mode", "arcade-easy"});
    press("Start");
    expire("preview");
    click(group(0)[0]);
    click(group(0)[1]);
    EXPECT_EQ(facesShown(), 2);
    expire("comparison");
    EXPECT_EQ(facesShown(), 0);
}

TEST_F(Preferences, AMissCanStayUntilTheNextPressWhichTurnsThatCard) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    start({"--deal", "1"});
    match(dealt().layout[13]);
    (void)heard();
    click(0);
    click(1);
    EXPECT_FALSE(timer("comparison")->isActive());
    click(13);
    EXPECT_EQ(heard(), "Lemon. Mushroom. No match. Already matched.");
    click(1);
    EXPECT_EQ(game().board().openCards(), std::vector{1});
    EXPECT_EQ(heard(), "Mushroom");
}

TEST_F(Preferences, AnUntimedPreviewCanBeWalkedAndEndsOnReady) {
    storeSettings([](Settings& settings) { settings.untimedPreview = true; });
    start({"--mode", "arcade-easy"});
    press("Start");
    EXPECT_FALSE(timer("preview")->isActive());
    key(Qt::Key_Right);
    EXPECT_EQ(window->focusWidget()->accessibleName(), dealt().names[1] + ", row 1, column 2");
    click(button("Ready"));
    EXPECT_EQ(focusedCard(), 1);
    solve();
    EXPECT_TRUE(history().last().untimedPreview);
    press("Play again");
    press("Start");
    key(Qt::Key_R);
    EXPECT_EQ(game().phase(), Phase::Playing);
}

TEST_F(Preferences, JustPlayShowsNothingButPlayAgain) {
    start({"--mode", "arcade-easy"});
    choose("Just play");
    solve();
    EXPECT_THAT(labels(), IsEmpty());
    EXPECT_FALSE(button("Review"));
    EXPECT_THAT(heard(), Not(testing::AnyOf(Mentions("scored"), Mentions("of 4 found"), Mentions("Rank"))));
    key(Qt::Key_Tab);
    key(Qt::Key_Space);
    EXPECT_EQ(game().phase(), Phase::Waiting);
}

TEST_F(Modes, ADialogHasRoomForItsWrappedText) {
    start();
    choose("Play deal number");
    field<QLineEdit>("Deal number:")->setText("0");
    press("Play");
    for (const QLabel* label : dialog()->findChildren<QLabel*>())
        EXPECT_GE(label->height(), label->heightForWidth(label->width())) << label->text().toStdString();
}

TEST_F(Modes, ADealCanBeReplayedOrAskedForByNumber) {
    start({"--deck", "food"});
    const GameRecord first = dealt();
    miss();
    choose("Replay this deal");
    EXPECT_TRUE(dealt().chosenDeal && dealt().faces == first.faces && game().flips().empty());
    EXPECT_TRUE(menuItem("Copy deal number " + QString::number(first.deal)));
    choose("New game");
    choose("Play deal number");
    field<QLineEdit>("Deal number:")->setText("4294967296");
    press("Play");
    EXPECT_THAT(labels(), Mentions("from 1 to 4294967295"));
    field<QLineEdit>("Deal number:")->setText(QString::number(first.deal));
    press("Play");
    EXPECT_EQ(dealt().faces, first.faces);
}

} // namespace
} // namespace memorygame
