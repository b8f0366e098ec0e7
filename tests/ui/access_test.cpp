#include "memorygame/paint/theme.h"
#include "memorygame/platform/languages.h"
#include "memorygame/ui/access/scanner.h"
#include "memorygame/ui/board/magnifier.h"
#include "memorygame/ui/common/apply_theme.h"
#include "memorygame/ui/common/marks.h"
#include "support/window_test.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QDialog>
#include <QLineEdit>
#include <QMenuBar>
#include <QSlider>
#include <QWindow>

namespace memorygame {
namespace {

using namespace std::chrono_literals;
using testing::Contains;
using testing::ElementsAre;

class Ways : public WindowTest {
protected:
    void startWith(const Access& access, const QStringList& options = {"--deal", "1"}) {
        storeSettings([&](Settings& settings) { settings.access = access; });
        start(options);
    }

    [[nodiscard]] qsizetype marks() const { return window->findChildren<Mark*>().size(); }
    [[nodiscard]] static QString focused() {
        const QWidget* widget = QApplication::focusWidget();
        return widget->accessibleName().isEmpty() ? widget->property("text").toString().remove('&')
                                                  : widget->accessibleName();
    }

    [[nodiscard]] QPoint middleOf(const QWidget* part) const {
        return part->mapTo(window.get(), part->rect().center());
    }
    void pointAt(const QWidget* part, QPoint shift = {}) const {
        QTest::mouseMove(window->windowHandle(), middleOf(part) + shift);
    }
    void mouse(QTest::MouseAction action, const QWidget* part, Qt::MouseButton which = Qt::LeftButton) const {
        QTest::mouseEvent(action, window->windowHandle(), which, {}, middleOf(part));
    }

    /// With two switches: steps to a stop that begins so, and chooses it.
    void pickStop(const QString& name) const {
        for (int steps = 0; steps < 30 && !focused().startsWith(name); ++steps)
            key(Qt::Key_Space);
        ASSERT_THAT(focused(), Mentions(name));
        key(Qt::Key_Return);
        finishWork();
    }
    [[nodiscard]] QStringList stops(int count) const {
        QStringList names;
        for (; names.size() < count; key(Qt::Key_Space))
            names.append(focused());
        return names;
    }
};

TEST_F(Ways, TypingALabelGoesThereOnTheLargestBoards) {
    for (const auto& [groups, label, position] :
         {std::tuple{"50", "j10", 99}, {"50", "b1", 1}, {"49", "n7", 97}}) {
        start({"--groups", groups});
        QTest::keyClicks(card(0), label);
        EXPECT_EQ(focusedCard(), position);
    }
    (void)heard();
    QTest::keyClicks(card(0), "a9");
    EXPECT_EQ(heard(), "There is no A9.");
    key(Qt::Key_Right);
    EXPECT_EQ(heard(), "Edge.");
}

TEST_F(Ways, BriefNamesHaveAFaceOnlyWhenItIsUp) {
    start({"--deal", "1", "--access", "screen-reader"});
    click(1);
    EXPECT_EQ(card(1)->accessibleName(), "B1, Mushroom");
    EXPECT_EQ(card(9)->accessibleName(), "B3");
    (void)heard();
    key(Qt::Key_W);
    EXPECT_EQ(heard(), "Row 1. A1. B1, Mushroom. C1. D1.");
}

TEST_F(Ways, TheScanTakesRowsThenCardsAndHasAWayBackAndToTheButtons) {
    startWith({.briefSpeech = true, .switches = 2});
    EXPECT_EQ(marks(), 4);
    EXPECT_THAT(stops(5), ElementsAre("A1", "A2", "A3", "A4", Mentions("Choose a game")));
    pickStop("A2");
    EXPECT_EQ(marks(), 1);
    EXPECT_THAT(stops(6), ElementsAre("A2", "B2", "C2", "D2", "Back to the rows", Mentions("Choose a game")));
    pickStop("Back to the rows");
    pickStop("A1");
    pickStop("A1");
    EXPECT_EQ(sidesShown(), 1);
    turn(static_cast<Position>(names().lastIndexOf("Lemon")));
    EXPECT_EQ(marks(), 0);
    endComparison();
    EXPECT_EQ(focused(), "B1");
}

TEST_F(Ways, OneSwitchRestsAfterThreeCyclesAndThenOnlyWakes) {
    startWith({.switches = 1, .stepTime = Access::shortestWait}, {"--groups", "2"});
    int rounds = 0;
    const QObject context;
    QObject::connect(qApp, &QApplication::focusChanged, &context,
                     [&](QWidget*, QWidget* stop) { rounds += stop == button("Choose a game") ? 1 : 0; });
    for (int step = 0; step < 100 && marks() > 0; ++step)
        pass(Access::shortestWait);
    ASSERT_EQ(marks(), 0);
    EXPECT_EQ(rounds, Scanner::idleCycles);
    EXPECT_THAT(labels(), Contains("Resting. Press Space to go on."));
    key(Qt::Key_Space);
    EXPECT_GT(marks(), 0);
    EXPECT_EQ(sidesShown(), 0);
}

TEST_F(Ways, ASwitchCanBeAMouseButtonOrAKeyThatIsAShortcutAndEndsAPause) {
    startWith({.switches = 2, .firstSwitch = {.button = Qt::LeftButton}, .secondSwitch = {Qt::Key_P}});
    mouse(QTest::MouseClick, card(15));
    EXPECT_EQ(focusedCard(), 4);
    key(Qt::Key_P);
    key(Qt::Key_P);
    EXPECT_EQ(state().open.value(0).position, 4);
    viewer().togglePause();
    EXPECT_EQ(marks(), 0);
    key(Qt::Key_P);
    EXPECT_FALSE(state().paused);
}

TEST_F(Ways, ASwitchLeavesADialogThatItOpenedAndAHelperCanTypeInOne) {
    startWith({.switches = 2}, {"--groups", "2"});
    solve();
    pickStop("Review");
    pickStop("Next move");
    pickStop("Close");
    EXPECT_EQ(dialog(), nullptr);
    key(Qt::Key_P, Qt::ControlModifier);
    auto* name = field<QLineEdit>("Name of player 1");
    name->setFocus();
    name->clear();
    for (const int letter : {Qt::Key_A, Qt::Key_Space, Qt::Key_B})
        key(letter);
    EXPECT_EQ(name->text(), "a b");
}

TEST_F(Ways, WhoeverChoosesAnotherPersonBySwitchKeepsTheSwitch) {
    start({"--profile", "Ben"});
    user().changeSettings([](Settings& settings) {
        settings.language = "de";
        settings.access = {.briefSpeech = true, .dwell = true};
    });
    startWith({.switches = 2});
    pickStop("Choose a game");
    pickStop("Choose a game");
    pickStop("Fox");
    pickStop("Ben");
    pickStop("Play");
    pickStop("Play");
    EXPECT_EQ(user().person().name, "Ben");
    EXPECT_EQ(marks(), 4);
    EXPECT_EQ(focused(), "A1");
    EXPECT_EQ(readSettings(user().profile().locations().settingsFile).access.switches, 0);
    useLanguage(languages().front());
}

TEST_F(Ways, ASwitchDoesNotReachTheLockWhichItCouldNotLeave) {
    startWith({.switches = 2});
    pickStop("Choose a game");
    pickStop("Choose a game");
    pickStop("Play");
    EXPECT_THAT(stops(6), testing::AllOf(Contains("Back"), testing::Not(Contains("Lock"))));
}

TEST_F(Ways, AStrayKeyInADialogTakesTheSwitchAwayOnlyForAWhile) {
    startWith({.switches = 1, .firstSwitch = {Qt::Key_F9}, .stepTime = Access::shortestWait});
    key(Qt::Key_F1);
    key(Qt::Key_F9);
    EXPECT_EQ(marks(), 0);
    pass(Access::shortestWait * 20);
    for (int presses = 0; presses < 3 && dialog(); ++presses)
        key(Qt::Key_F9);
    EXPECT_EQ(dialog(), nullptr);
}

TEST_F(Ways, RestingPressesOnceAndWaitsForTheComparison) {
    startWith({.dwell = true, .dwellTime = Access::shortestWait});
    for (const Position position : {0, 1}) {
        pointAt(card(position));
        pass(Access::shortestWait - 1ms);
        ASSERT_EQ(sidesShown(), position);
        pass(1ms);
        ASSERT_EQ(sidesShown(), position + 1);
    }
    endComparison();
    pointAt(card(1), {3, 3});
    EXPECT_EQ(marks(), 0);
    miss();
    turn(0);
    turn(1);
    pointAt(card(2));
    EXPECT_EQ(marks(), 0);
    endComparison();
    pass(Access::shortestWait);
    EXPECT_EQ(sidesShown(), 1);
}

TEST_F(Ways, DwellingCanBePausedAndScrollsThePage) {
    startWith({.dwell = true, .dwellTime = Access::shortestWait});
    choose("Choose a game");
    const int top = middleOf(tile("Cards", "Animals")).y();
    pointAt(button("Down"));
    pass(Access::shortestWait);
    ASSERT_LT(middleOf(tile("Cards", "Animals")).y(), top);
    pointAt(button("Pause dwelling"));
    pass(Access::shortestWait);
    ASSERT_TRUE(button("Pause dwelling")->isChecked());
    pointAt(button("Play"));
    EXPECT_EQ(marks(), 0);
}

TEST(Ring, GoesOnFromWhereItWas) {
    ManualClock clock;
    Ring ring(clock);
    ring.start(nullptr, 1h, 20min);
    clock.pass(10min);
    EXPECT_EQ(ring.share(), 0.5);
    EXPECT_EQ(ring.stop(), 30min);
    EXPECT_EQ(ring.stop(), 0ms);
}

TEST_F(Ways, ASlipCountsWhereItBeganAndASecondPressIsIgnored) {
    start({"--deal", "1"});
    user().changeSettings(
        [](Settings& settings) { settings.access = {.ignoreTime = 1h, .forgivesSlips = true}; });
    mouse(QTest::MousePress, card(0));
    mouse(QTest::MouseRelease, card(5));
    mouse(QTest::MouseClick, card(1));
    key(Qt::Key_Right);
    key(Qt::Key_Space);
    EXPECT_TRUE(card(0)->look().side);
    EXPECT_EQ(sidesShown(), 1);
}

TEST_F(Ways, APressCountsOnlyOnceItHasBeenHeld) {
    startWith({.holdTime = 1s});
    mouse(QTest::MouseClick, card(0));
    key(Qt::Key_Space);
    EXPECT_EQ(sidesShown() + marks(), 0);
    mouse(QTest::MousePress, card(0));
    pass(999ms);
    EXPECT_EQ(sidesShown(), 0);
    pass(1ms);
    EXPECT_EQ(sidesShown(), 1);
    mouse(QTest::MouseRelease, card(0));
}

TEST_F(Ways, LargePrintEnlargesOnlyWhatIsUp) {
    start({"--deal", "1", "--access", "large-print"});
    const auto* magnifier = window->findChild<Magnifier*>();
    click(1);
    ASSERT_EQ(magnifier->cards().size(), 1);
    EXPECT_EQ(magnifier->cards().first().side.value().name, "Mushroom");
    EXPECT_GE(magnifier->grid().cellSize(magnifier->size()).width(), card(0)->width() * 2);
    viewer().togglePause();
    EXPECT_TRUE(magnifier->cards().isEmpty());
    viewer().togglePause();
    click(0);
    endComparison();
    EXPECT_TRUE(magnifier->cards().isEmpty());
}

TEST_F(Ways, LargeControlsAreAtLeastFortyFourPixelsOnEveryPage) {
    const auto tooSmall = [&] {
        QStringList names;
        for (const QWidget* part :
             (dialog() ? static_cast<QWidget*>(dialog()) : window.get())->findChildren<QWidget*>()) {
            const bool isControl =
                qobject_cast<const QAbstractButton*>(part) || qobject_cast<const QComboBox*>(part) ||
                qobject_cast<const QAbstractSlider*>(part) || qobject_cast<const QMenuBar*>(part) ||
                qobject_cast<const QAbstractSpinBox*>(part);
            if (isControl && part->isVisible() && std::min(part->width(), part->height()) < 44)
                names.append(part->metaObject()->className() + part->property("text").toString());
        }
        return names.join(", ");
    };
    start({"--access", "large-print,one-switch,dwell"});
    window->resize(window->minimumSize());
    solve();
    settleEvents();
    EXPECT_EQ(tooSmall(), "");
    for (const char* page :
         {"Choose a game", "Ways to play", "All settings", "Scores", "Decks", "Players", "Words"}) {
        choose(page);
        EXPECT_EQ(tooSmall(), "") << page;
        key(Qt::Key_Escape);
    }
}

TEST_F(Ways, ThePageKeepsAPresetAndASwitchForThePersonChosen) {
    start({"--profile", "Ben"});
    pick("Who", "Fox");
    pick("Extras", "Ways to play");
    press("Two switches");
    press("Space");
    key(Qt::Key_Return);
    EXPECT_EQ(focused(), "Switch: Enter");
    press("Save");
    EXPECT_EQ(user().settings().access, Access());
    EXPECT_EQ(readSettings(locations.settingsFile).access,
              Access({.switches = 2, .firstSwitch = {Qt::Key_Return}, .secondSwitch = {Qt::Key_Space}}));
}

TEST(Theme, FollowsWhatTheDesktopAsksFor) {
    const auto themeWith = [](const QString& name, const QVariant& value) {
        return &themeFor(ThemeChoice::System, paletteOf(lightTheme), DesktopLook::of({{name, value}}));
    };
    EXPECT_EQ(themeWith("org.gnome.desktop.interface/gtk-theme", "HighContrast"), &lightContrastTheme);
    EXPECT_EQ(themeWith("org.gnome.desktop.interface/gtk-theme", "HighContrastInverse"), &highContrastTheme);
    EXPECT_EQ(themeWith("org.gnome.desktop.interface/gtk-theme", "Adwaita:dark"), &darkTheme);
    EXPECT_EQ(themeWith("org.freedesktop.appearance/color-scheme", 2), &lightTheme);
    EXPECT_EQ(&themeFor(ThemeChoice::Light, {}, {.highContrast = true}), &lightTheme);
}

} // namespace
} // namespace memorygame
