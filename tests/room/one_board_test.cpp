#include "memorygame/room/one_board.h"
#include "memorygame/session/game_choice.h"
#include "room/room_test.h"
#include "support/pictures.h"

#include <QAction>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

class AtOneBoard : public RoomTest {
protected:
    /// Whoever has the turn presses, and the big screen's card is noted.
    void flip(Position position) {
        const QString name = terms().players[state().turn].name;
        const auto device = std::ranges::find_if(
            devices, [&](const Device& one) { return !one.isClosed() && one.last["guest"]["name"] == name; });
        if (device == devices.end())
            click(position);
        else
            device->press(position);
        ASSERT_TRUE(soon([&] { return state().cards[position].side.has_value(); }));
        seen[position] = state().cards[position].side->name;
    }

    /// Turns each card in order, and then finds the pairs. `check` is called after each flip.
    void playToTheEnd(const std::function<void()>& check) {
        const auto move = [&](Position first, Position second) {
            for (const Position position : {first, second}) {
                flip(position);
                check();
            }
            endWait();
        };
        for (Position position = 0; position < state().cards.size(); position += 2)
            move(position, position + 1);
        for (const auto& [first, name] : std::map(seen)) {
            for (const auto& [second, other] : std::map(seen)) {
                if (first < second && name.right(3) == other.right(3) && !state().cards[first].owner)
                    move(first, second);
            }
        }
        ASSERT_EQ(session->state(), Session::State::Over);
    }

    std::map<Position, QString> seen;
};

TEST_F(AtOneBoard, NoByteThatASeatReceivesHoldsAHiddenCard) {
    const Deck deck = storeWords(20);
    openRoom({"--deck", "Words", "--deal", "3141592653"});
    const Device& ana = join("Ana");
    join("Ben");
    startGame();
    const Device& watcher = join("Cem");
    const QByteArray page = Wire::get(address, address.path());
    playToTheEnd([&] {
        catchUp();
        const QByteArray all = page + ana.received + watcher.received;
        for (const Entry& entry : deck.entries) {
            for (const QString& text : {entry.front.text, entry.back.text})
                EXPECT_EQ(all.contains(text.toUtf8()),
                          std::ranges::count(seen, text, &decltype(seen)::value_type::second) > 0)
                    << text.toStdString();
        }
        for (Position position = 0; position < state().cards.size(); ++position) {
            if (!state().cards[position].side) {
                EXPECT_EQ(ana.cards()[position], QJsonObject());
            }
        }
    });
    EXPECT_FALSE(ana.received.contains("3141592653"));
    catchUp();
    EXPECT_EQ(ana.game()["result"]["headline"], session->result().headline);
    EXPECT_THAT(history(), testing::IsEmpty());
}

TEST_F(AtOneBoard, APictureHasAnAddressThatSaysNothingAndComesOnlyWithItsCard) {
    const Deck deck = storeDeck(writePhotos(folder.filePath("Photos"), 8));
    openRoom({"--deck", "Photos"});
    const Device& ana = join("Ana");
    QSet<QString> sources;
    for (int game = 0; game < 2; ++game) {
        startGame();
        for (const QString& old : std::as_const(sources))
            EXPECT_TRUE(Wire::get(address, old).startsWith("HTTP/1.1 404"));
        const qsizetype before = ana.received.count("/card/");
        catchUp();
        EXPECT_EQ(ana.received.count("/card/"), game == 0 ? 0 : before);
        flip(3);
        catchUp();
        const QString source = ana.cards().at(3)["side"]["picture"]["source"].toString();
        const QByteArray answer = Wire::get(address, source);
        EXPECT_EQ(QImage::fromData(answer.mid(answer.indexOf("\r\n\r\n") + 4)).pixel(9, 9),
                  viewer().picture(*state().cards[3].side).pixel(9, 9));
        EXPECT_FALSE(sources.contains(source));
        sources << source;
        showRoom();
        press("End the game");
    }
    for (const Entry& entry : deck.entries)
        EXPECT_FALSE(ana.received.contains(fileOf(entry.front.picture).left(12).toUtf8()));
}

TEST_F(AtOneBoard, TheShuffleHasNoNumberAndNoNumberChoosesIt) {
    openRoom({"--mode", "numbers"});
    session->changeSetup([](GameSetup& setup) { setup.variant.openCards = true; });
    const Device& ana = join("Ana");
    startGame();
    EXPECT_EQ(session->dealNumber(), std::nullopt);
    EXPECT_FALSE(menuItem("Replay")->isEnabled());
    QList<QStringList> layouts;
    for (int game = 0; game < 3; ++game) {
        const int board = ana.game()["board"].toInt();
        session->newGame(7);
        ASSERT_TRUE(soon([&] { return ana.game()["board"].toInt() > board; }));
        EXPECT_FALSE(layouts.contains(ana.texts()));
        layouts << ana.texts();
    }
}

TEST_F(AtOneBoard, APressOutOfTurnOrForAnotherBoardChangesNothing) {
    openRoom();
    Device& ana = join("Ana");
    Device& ben = join("Ben");
    press("Red");
    startGame();
    EXPECT_EQ(heard().count("New game."), 1);
    Device& watcher = join("Cem");
    EXPECT_EQ(ana.message(), "Your turn!");
    EXPECT_EQ(watcher.message(), "Turn: Ana. You are watching this game.");
    const SeatView before = state();
    ben.press(0);
    watcher.press(0);
    click(0);
    ana.ask({{"board", ana.game()["board"].toInt() - 1}, {"press", 0}});
    ana.press(16);
    visit().ask({{"board", ana.game()["board"]}, {"press", 0}});
    EXPECT_EQ(state(), before);
    EXPECT_THAT(heard(), Mentions("Turn: Ana"));
    ana.press(5);
    EXPECT_THAT(heard(), Mentions(state().cards[5].side->name + ", row 2, column 2"));
    key(Qt::Key_P);
    catchUp();
    EXPECT_EQ(ben.message(), "The host has paused the game.");
    EXPECT_EQ(ben.texts().join(""), "");
}

TEST_F(AtOneBoard, AComputerPlaysForADeviceThatIsAwayUntilItIsBack) {
    openRoom();
    Device& ana = join("Ana");
    Device& ben = join("Ben");
    press("Red");
    startGame();
    ana.press(0);
    const QString secret = ana.secret();
    ana.abort();
    showRoom();
    ASSERT_TRUE(soon([&] { return button("Ana")->accessibleDescription() == "away"; }));
    press("Back");
    pass(OneBoard::patience - 1ms);
    EXPECT_FALSE(state().hasStandIn);
    pass(1ms);
    EXPECT_THAT(labels(), testing::Contains("Ana is away, so the computer plays."));
    while (state().turn == 0)
        endWait();
    catchUp();
    EXPECT_EQ(ben.message(), "Your turn!");

    Device& back = visit();
    back.ask({{"seat", secret}});
    EXPECT_EQ(back.cards(), ben.cards());
    for (Position position = 0; state().turn == 1 && !state().decided; ++position) {
        ben.press(position);
        if (state().phase == Phase::Comparing)
            endWait();
    }
    EXPECT_EQ(viewer().waitLeft(), std::nullopt);
    catchUp();
    EXPECT_EQ(back.message(), "Your turn!");
}

TEST_F(AtOneBoard, WithEveryoneAwayTheGameWaits) {
    openRoom();
    Device& ana = join("Ana");
    press("Red");
    press("Pip");
    startGame();
    ana.abort();
    showRoom();
    ASSERT_TRUE(soon([&] { return button("Ana")->accessibleDescription() == "away"; }));
    pass(OneBoard::patience * 2);
    EXPECT_FALSE(state().hasStandIn);
}

TEST_F(AtOneBoard, NobodyWaitsForSomeoneWhoHasBeenRemoved) {
    openRoom();
    const Device& ana = join("Ana");
    join("Ben");
    press("Red");
    startGame();
    showRoom();
    press("Ana");
    press("Remove Ana");
    EXPECT_TRUE(state().hasStandIn);
    ASSERT_TRUE(soon([&] { return ana.stage() == "removed"; }));
    EXPECT_FALSE(ana.hasGame());
}

TEST_F(AtOneBoard, AMissThatWaitsForAPressSaysSoOnTheDevice) {
    storeSettings([](Settings& settings) { settings.missRule = MissRule::UntilPress; });
    openRoom({"--groups", "18"});
    Device& ana = join("Ana");
    press("Red");
    press("Pip");
    startGame();
    for (Position position = 0; !state().missAwaitsPress; position += 2) {
        flip(position);
        flip(position + 1);
        if (!state().missAwaitsPress)
            endWait();
    }
    EXPECT_EQ(ana.message(), "Press Space or click to go on.");
    ana.press(35);
    EXPECT_FALSE(state().missAwaitsPress);
}

TEST_F(AtOneBoard, UndoGivesTheHostTheirOwnGamesAgain) {
    start({"--room", "127.0.0.1:0"});
    click(0);
    showRoom();
    address = window->room().invitation();
    const Device& ana = join("Ana");
    startGame();
    session->undo();
    EXPECT_EQ(state().open.size(), 1);
    session->newGame();
    EXPECT_THAT(terms().players, testing::IsEmpty());
    catchUp();
    EXPECT_FALSE(ana.hasGame());
}

TEST_F(AtOneBoard, UndoBringsItBackAfterAStrayNewGameButNotOnceTheRoomHasClosed) {
    openRoom();
    const Device& ana = join("Ana");
    startGame();
    flip(4);
    key(Qt::Key_N, Qt::ControlModifier);
    key(Qt::Key_Z, Qt::ControlModifier);
    ASSERT_EQ(state().open.size(), 1);
    EXPECT_EQ(state().open[0].side.name, seen[4]);
    EXPECT_TRUE(soon([&] { return ana.texts().value(4) == state().open[0].side.text; }));
    EXPECT_THAT(session->choice().setup().players, testing::IsEmpty());
    showRoom();
    expectTabToComeRound();
    closeDuringAGame();
    EXPECT_FALSE(session->canUndo());
    quit();
    EXPECT_FALSE(QFile::exists(locations.savedGameFile()));
}

TEST_F(AtOneBoard, AFullTableAtHomeLeavesASeatAndOnlyTheLatestArrivalIsShown) {
    openRoom({"--players", "A,B,C,D,E,F,G,H"});
    join("Ana");
    startGame();
    EXPECT_EQ(terms().players.last().name, "Ana");
    join("Ben");
    join("Cem");
    EXPECT_THAT(session->notices().all(), testing::ElementsAre(Mentions("Cem has joined")));
    pass(10s);
    EXPECT_THAT(session->notices().all(), testing::IsEmpty());
}

TEST_F(AtOneBoard, EightSeatsHoldComputersAndHelpAndThoseWhoWatchedComeNext) {
    openRoom();
    for (const QChar letter : QString("ABCDEFGH"))
        join(letter);
    press("Sage");
    press("B");
    press("Help for B");
    startGame();
    EXPECT_THAT(playerTexts(terms().players),
                testing::ElementsAre("Red", "A", "B", "C", "D", "E", "F", "computer:perfect"));
    EXPECT_THAT(terms().house.helped, testing::ElementsAre("B"));
    session->newGame();
    EXPECT_THAT(playerTexts(terms().players),
                testing::ElementsAre("Red", "G", "H", "A", "B", "C", "D", "computer:perfect"));
    showRoom();
    closeDuringAGame();
    EXPECT_THAT(terms().players, testing::IsEmpty());
    EXPECT_THAT(readSettings(locations.settingsFile).setup.players, testing::IsEmpty());
}

} // namespace
} // namespace memorygame
