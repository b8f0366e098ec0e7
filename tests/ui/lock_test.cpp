#include "memorygame/engine/random.h"
#include "support/pictures.h"
#include "support/window_test.h"

#include <QApplication>
#include <QMenuBar>

namespace memorygame {
namespace {

class Lock : public WindowTest {
protected:
    void dropPhotos(int count) const {
        QStringList paths;
        for (const QFileInfo& file :
             QDir(writePhotos(folder.filePath("Family"), count)).entryInfoList(QDir::Files))
            paths.append(file.filePath());
        drop(paths, {50, 200});
    }

    [[nodiscard]] QStringList otherButtons() const {
        QStringList texts;
        for (QAbstractButton* shown : window->findChildren<QAbstractButton*>()) {
            if (shown->isVisible() && !cards().contains(shown))
                texts.append(shown->text());
        }
        return texts;
    }

    [[nodiscard]] bool holds() const {
        return user().settings().locked && window->isFullScreen() && window->isVisible() && !dialog() &&
               !QApplication::activePopupWidget() && !window->menuBar()->isVisible() && card(0)->isVisible();
    }
};

TEST_F(Lock, ACarerGoesFromTwelvePhotosToSixLockedCardsWithNamesInSixPresses) {
    start();
    dropPhotos(12);
    for (const char* text : {"Save and play", "Choose a game", "3 pairs", "Show names", "Lock", "Play"})
        press(text);
    EXPECT_THAT(heard(), Mentions("Locked. To leave, hold Escape"));
    for (int run = 0; run < 2; ++run) {
        EXPECT_TRUE(holds() && cards().size() == 6 && terms().deck.isOwn());
        EXPECT_THAT(labels(),
                    testing::ElementsAre(Mentions("hold Escape or the lock button for three seconds")));
        EXPECT_TRUE(window->findChild<BoardView*>()->faceStyle().pictureNames);
        solve();
        EXPECT_EQ(labels(), QStringList());
        EXPECT_EQ(otherButtons(), QStringList({"Play again", "Unlock"}));
        start();
    }
}

TEST_F(Lock, KeepsTheGameUnderWayItsPersonAndItsKindThroughARestart) {
    start({"--profile", "Ben", "--deck", "food", "--groups", "3"});
    match(0);
    pick("Extras", "Edge labels");
    press("Lock");
    EXPECT_THAT(labels(), Mentions("Go on with the unfinished game, locked"));
    press("Play");
    EXPECT_THAT(heard(), Mentions("Locked. To leave"));
    start();
    EXPECT_TRUE(holds() && state().matchedGroups == 1);
    solve();
    press("Play again");
    EXPECT_TRUE(terms().deck.text() == "food" && cards().size() == 6);
}

TEST_F(Lock, HoldsThroughAThousandRandomPresses) {
    start({"--deal", "1", "--groups", "3"});
    click(0);
    start({"--locked"});
    ASSERT_TRUE(terms().resumed);
    QList<QKeyCombination> keys{Qt::Key_Escape, Qt::Key_Space, Qt::Key_Return, Qt::Key_Tab,
                                Qt::Key_Alt,    Qt::Key_Menu,  Qt::Key_F10,    Qt::Key_Down};
    for (const QAction* action : window->findChildren<QAction*>()) {
        if (const QKeySequence key =
                action->shortcut().isEmpty() ? QKeySequence::mnemonic(action->text()) : action->shortcut();
            !key.isEmpty())
            keys.append(key[0]);
    }
    const Settings before = user().settings();
    Random random(1);
    for (int count = 0; count < 1000; ++count) {
        const auto [deal, moves, wasOver] =
            std::tuple(dealNumber(), state().moves, state().phase == Phase::Finished);
        const QKeyCombination pressed = keys[random.below(static_cast<int>(keys.size()))];
        const QPoint anywhere(random.below(window->width()), random.below(window->height()));
        if (count % 2 == 0)
            key(pressed.key(), pressed.keyboardModifiers());
        else if (count % 20 == 1)
            click(button("Unlock"));
        else
            QTest::mouseClick(window->windowHandle(), count % 7 == 0 ? Qt::RightButton : Qt::LeftButton, {},
                              anywhere);
        settleEvents();
        ASSERT_TRUE(holds() && !state().paused && user().settings() == before) << count;
        ASSERT_TRUE(wasOver || (dealNumber() == deal && state().moves >= moves)) << count;
        pass(Milliseconds{400});
    }
    dropPhotos(3);
    EXPECT_TRUE(holds());
    EXPECT_GT(history().size(), 0);
}

TEST_F(Lock, OpensToEscapeOrItsButtonHeldAndStaysOpen) {
    for (const bool byKey : {true, false}) {
        storeSettings([](Settings& settings) { settings.locked = true; });
        start();
        click(0);
        if (byKey)
            QTest::keyPress(window->windowHandle(), Qt::Key_Escape);
        else
            QTest::mousePress(button("Unlock"), Qt::LeftButton);
        pass(Milliseconds{2999});
        EXPECT_TRUE(holds());
        pass(Milliseconds{1});
        EXPECT_FALSE(user().settings().locked);
        EXPECT_THAT(heard(), Mentions("Unlocked."));
        EXPECT_TRUE(!window->isFullScreen() && button("Choose a game") && focusedCard() == 0);
        start();
        EXPECT_FALSE(user().settings().locked);
    }
}

TEST_F(Lock, FullScreenAloneSurvivesARestartAndEndsOnEscape) {
    start({"--locked"});
    start();
    EXPECT_FALSE(window->isFullScreen());
    key(Qt::Key_F11);
    start();
    EXPECT_TRUE(window->isFullScreen());
    key(Qt::Key_Escape);
    EXPECT_FALSE(window->isFullScreen());
    start();
    EXPECT_FALSE(window->isFullScreen());
}

} // namespace
} // namespace memorygame
