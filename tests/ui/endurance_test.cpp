// Seeded random use of the real window. MEMORY_GAME_ACTIONS, MEMORY_GAME_GAMES and MEMORY_GAME_SEED make
// these the long runs that docs/performance.md describes.

#include "memorygame/engine/random.h"
#include "memorygame/ui/wording.h"
#include "support/pictures.h"
#include "ui/window_test.h"

#include <QAction>
#include <QApplication>
#include <QDialog>

#include <array>
#include <iostream>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace memorygame {
namespace {

int fromEnvironment(const char* name, int usual) {
    return qEnvironmentVariableIsSet(name) ? qEnvironmentVariableIntValue(name) : usual;
}

class Endurance : public WindowTest {
protected:
    void addOwnDecks() {
        const QByteArray words =
            "R&D\t<b>x</b>\nكتاب\t图书馆\ncat\tKatze\n" + QByteArray("long ").repeated(38) + "\tx\n";
        for (const QString& path :
             {writePhotos(folder.filePath("photos"), 9), writeFile(folder.filePath("words.txt"), words)}) {
            start({path});
            ASSERT_TRUE(eventually([&] { return DeckLibrary::isOwn(dealt().deck); }));
            m_decks.append(dealt().deck);
        }
    }

    void act() {
        const int roll = m_random.below(1000);
        now += Milliseconds{m_random.below(400)};
        if (roll < 340)
            clickSomeCard();
        else if (roll < 600)
            pressSomeKey();
        else if (roll < 900)
            endSomeWait();
        else if (roll < 975)
            click(partnerOfOpenCard());
        else if (roll < 980)
            window->resize(440 + m_random.below(400), 440 + m_random.below(300));
        else if (roll < 984)
            key(m_random.below(3) == 0 ? Qt::Key_R : Qt::Key_N, Qt::ControlModifier);
        else if (roll < 990)
            changeSomeSetup();
        else if (roll < 996)
            changeSomeSetting();
        else if (roll < 999)
            window->setWindowState(Qt::WindowMinimized);
        else if (m_random.below(2) == 0)
            choose(pick(QStringList{"Scores", "Decks", "All settings", "Players", "Custom", "How to play"}));
        else
            start();
        settleEvents();
    }

    void leaveAnyInterruption() const {
        if (dialog())
            key(Qt::Key_Escape);
        window->setWindowState(Qt::WindowNoState);
        settleEvents();
    }

    void expectWindowToAgree() const {
        const bool paused = session->controller().isPaused();
        ASSERT_EQ(cards().size(), game().board().cardCount());
        const QList<CardButton*>& all = cards();
        for (Position position = 0; position < all.size(); ++position) {
            const bool matched = game().board().state(position) == CardState::Matched;
            const bool justTurned = game().phase() == Phase::Comparing &&
                                    std::ranges::count(game().moves().back().positions, position) > 0;
            const bool blank = matched && session->settings().blankMatched && !justTurned;
            const bool up = !paused && game().isFaceUp(position) && !blank;
            const CardButton& shown = *all[position];
            ASSERT_EQ(shown.look().matched, matched && !paused);
            ASSERT_EQ(shown.look().face.has_value(), up);
            ASSERT_TRUE(up ? shown.accessibleName().startsWith(dealt().names[position])
                           : givesNothingAway(shown, position) && shown.size() == all.first()->size());
        }
        if (!dialog())
            expectCountersToAgree();
    }

    [[nodiscard]] bool givesNothingAway(const CardButton& shown, Position position) const {
        const bool nameless =
            shown.look().matched ||
            shown.accessibleName() == Wording::cardAt("Face down", position, dealt().board.cards());
        return nameless && shown.text().isEmpty() && shown.icon().isNull() && shown.toolTip().isEmpty() &&
               shown.accessibleDescription().isEmpty() && shown.objectName().isEmpty() &&
               shown.look().picture.isNull();
    }

    void expectCountersToAgree() const {
        const MemoryBoard& board = game().board();
        const QStringList expected{
            QString("Moves: %1").arg(board.moves()), QString("Score: %1").arg(game().score()),
            QString("Matched: %1 / %2").arg(board.matchedGroups()).arg(board.groupCount())};
        for (const QString& label : labels()) {
            for (const QString& counter : expected)
                ASSERT_TRUE(label == counter || !label.startsWith(counter.section(' ', 0, 0)))
                    << label.toStdString();
        }
    }

private:
    template <typename List>
    typename List::value_type pick(const List& list) {
        return list[m_random.below(static_cast<int>(list.size()))];
    }

    void clickSomeCard() { click(pick(cards())); }

    /// So that games get finished too.
    [[nodiscard]] Position partnerOfOpenCard() const {
        const std::vector<Position>& open = game().board().openCards();
        for (Position position = 0; position < dealt().board.cards(); ++position) {
            if (!game().isFaceUp(position) &&
                (open.empty() || dealt().layout[position] == dealt().layout[open[0]]))
                return position;
        }
        return 0;
    }

    void pressSomeKey() {
        using enum Qt::Key;
        constexpr std::array keys{Key_Space, Key_Space, Key_Return, Key_Tab,  Key_Backtab,
                                  Key_Left,  Key_Right, Key_Up,     Key_Down, Key_Home,
                                  Key_End,   Key_S,     Key_R,      Key_Space};
        key(m_random.below(60) == 0 ? Key_P : pick(keys));
    }

    void endSomeWait() const {
        for (const char* name : {"comparison", "preview", "computer"}) {
            if (timer(name)->isActive()) {
                expire(name);
                return;
            }
        }
        if (button("Start"))
            press("Start");
    }

    void changeSomeSetup() {
        const QStringList tables{
            "", "", "", "Red,Blue", "Red,computer:perfect", "computer:easy,A&B,C,computer:hard"};
        const GameSetup chosen{.mode = &modes()[m_random.below(static_cast<int>(modes().size()))],
                               .customBoard = {2 + m_random.below(4), 2 + m_random.below(3),
                                               std::chrono::seconds{m_random.below(2)}},
                               .deck = pick(m_decks),
                               .pairWithNames = m_random.below(4) == 0,
                               .players = parsePlayers(pick(tables).split(',')).players};
        session->changeSetup([&](GameSetup& setup) { setup = chosen; });
    }

    void changeSomeSetting() {
        session->changeSettings([&](Settings& settings) {
            settings.theme = static_cast<ThemeChoice>(m_random.below(4));
            settings.missRule = static_cast<MissRule>(m_random.below(3));
            for (bool* flag : {&settings.untimedPreview, &settings.blankMatched, &settings.justPlay})
                *flag = m_random.below(4) == 0;
        });
    }

    Random m_random{static_cast<std::uint32_t>(fromEnvironment("MEMORY_GAME_SEED", 1))};
    QStringList m_decks{"", "", "", "animals", "letters", "sums", "numbers", "giphy:cats", "own-gone"};
};

TEST_F(Endurance, TheWindowAgreesWithTheEngineAfterEveryRandomAction) {
    ASSERT_NO_FATAL_FAILURE(addOwnDecks());
    const int actions = fromEnvironment("MEMORY_GAME_ACTIONS", 4000);
    for (int action = 0; action < actions; ++action) {
        act();
        ASSERT_NO_FATAL_FAILURE(expectWindowToAgree()) << "action " << action;
        if (dialog() || window->isMinimized())
            leaveAnyInterruption();
        if (action % 50'000 == 49'999)
            std::cout << action + 1 << " actions" << std::endl;
    }
    std::cout << history().size() << " games finished\n";
}

#if defined(__GLIBC__) && !defined(__SANITIZE_ADDRESS__) // AddressSanitizer has an allocator of its own
TEST_F(Endurance, MemoryStaysFlatOverManyGames) {
    const auto bytesAfter = [&](int games) {
        for (int count = 0; count < games; ++count) {
            choose(count % 2 == 0 ? "Classic" : "Arcade: Easy");
            solve();
            settleEvents();
            session->store().flush();
            EXPECT_TRUE(eventually([&] { return session->rank() || !game().rules().scored; }));
        }
        (void)heard();
        return static_cast<double>(mallinfo2().uordblks);
    };
    start();
    session->chooseDeck("classic", false); // few enough emoji for all to be cached early
    const int games = fromEnvironment("MEMORY_GAME_GAMES", 100);
    const double warm = bytesAfter(60);
    const double growth = bytesAfter(games) - warm;
    std::cout << "heap " << warm / 1024 << " KiB, then " << growth / 1024 << " KiB more after " << games
              << " games\n";
    // The growth levels off at about half of this, however many games are played.
    EXPECT_LT(growth, 512 * 1024);
    EXPECT_EQ(history().size(), games + 60);
}
#endif

} // namespace
} // namespace memorygame
