#include "memorygame/cli/command_line.h"
#include "memorygame/ui/room/room_dialog.h"
#include "room/room_test.h"

#include <QAbstractButton>
#include <QLabel>

namespace memorygame {
namespace {

using namespace std::chrono_literals;
using Joining = RoomTest;

TEST_F(Joining, AScanAndANameAreEnoughAndTheHostHearsOfIt) {
    openRoom();
    EXPECT_EQ(window->windowTitle(), "A room is open");
    press("Start");
    EXPECT_THAT(labels(), testing::Contains("Nobody has joined yet."));
    const Device& ana = join("  Ana \n María ");
    EXPECT_EQ(ana.last["guest"]["name"], "Ana María");
    EXPECT_TRUE(hears("Ana María has joined."));
    EXPECT_NE(button("Ana María"), nullptr);
    EXPECT_EQ(ana.secret().size(), 22);
    EXPECT_NE(join("Ben").secret(), ana.secret());
}

TEST_F(Joining, EachRoomHasItsOwnSecretAndClosingEndsIt) {
    openRoom();
    const Device& ana = join("Ana");
    press("Close the room");
    ASSERT_TRUE(soon([&] { return ana.isClosed(); }));
    EXPECT_EQ(ana.stage(), "closed");
    EXPECT_EQ(Wire::get(address, "/"), "");
    EXPECT_EQ(window->windowTitle(), "Memory Game");

    showRoom();
    const QUrl next(window->room().invitation());
    EXPECT_THAT(Wire::get(next, address.path()).toStdString(), testing::StartsWith("HTTP/1.1 404"));
    EXPECT_EQ(Device(next).ask({{"seat", ana.secret()}})["stage"], "outside");
    quit();
    EXPECT_EQ(Wire::get(next, "/"), "");
}

TEST_F(Joining, NoRoomOpensWithinTheLock) {
    EXPECT_THAT(parseCommandLine({"game", "--room", "127.0.0.1:0", "--locked"}, library).error,
                Mentions("--locked"));
    storeSettings([](Settings& settings) { settings.locked = true; });
    start({"--room", "127.0.0.1:0"});
    showRoom();
    EXPECT_EQ(dialog(), nullptr);
    EXPECT_EQ(window->room().open(user().options().room), "A room cannot be opened from within the lock.");
}

TEST_F(Joining, TheOptionTakesOneAddressOfThisComputerAndAFreePort) {
    for (const char* bad : {"127.0.0.1", ":80", "127.0.0.1:65536", "127.0.0.1:1/x", "a@127.0.0.1:1", ""})
        EXPECT_THAT(parseCommandLine({"game", "--room", bad}, library).error, Mentions("--room")) << bad;
    openRoom();
    for (const char* bad : {"0.0.0.0", "::", "::ffff:0.0.0.0", "localhost"})
        EXPECT_THAT(Room(*session).open(RoomPlace{bad}), Mentions("not one of this computer's addresses"));
    EXPECT_THAT(Room(*session).open(RoomPlace{"127.0.0.1", static_cast<quint16>(address.port())}),
                Mentions("in use"));
    QUrl beside = address;
    beside.setHost("127.0.0.2");
    EXPECT_EQ(Wire::get(beside, "/"), "");
}

TEST_F(Joining, TheCodeNeedsTheHostsYes) {
    openRoom();
    Device& ana = visit();
    Device& ben = visit();
    EXPECT_EQ(ana.join("Ana", code())["stage"], "knocking");
    EXPECT_EQ(ben.join("Ben", code())["stage"], "knocking");
    EXPECT_FALSE(ana.last.contains("guest"));
    EXPECT_TRUE(hears("Ana is at the door."));
    press("Let Ana in");
    press("Turn away");
    ASSERT_TRUE(soon([&] { return ana.stage() == "inside" && ben.stage() == "outside"; }));
    EXPECT_EQ(ben.refusal(), "The host has not let you in.");
    EXPECT_FALSE(ana.received.contains(address.path().toUtf8()));
    EXPECT_FALSE(Wire::get(address, "/").contains(address.path().toUtf8()));
}

TEST_F(Joining, FiveWrongCodesCostAMinuteAndAHundredChangeTheCode) {
    openRoom();
    join("Ana");
    const QString first = code();
    for (int tries = 0; tries < Door::mostTries; ++tries)
        EXPECT_THAT(visit().join("Ana", "12")["refusal"].toString(), Mentions("not the code"));
    EXPECT_THAT(visit().join("Ben", first)["refusal"].toString(), Mentions("too many tries"));
    EXPECT_EQ(visit("127.0.0.9").join("Eva", first)["stage"], "knocking");
    pass(Door::codeRest);
    EXPECT_EQ(visit().join("Ben", first)["stage"], "knocking");
    for (int tries = Door::mostTries; tries < Door::mostTriesOfACode; ++tries) {
        EXPECT_EQ(code(), first);
        Device(address.resolved(QUrl("/")), QString("127.0.1.%1").arg(tries)).join("Cem", "12");
    }
    EXPECT_NE(code(), first);
}

TEST_F(Joining, ANameIsTextThatCanBeSeenAndThatNobodyElseHas) {
    openRoom();
    join("José");
    Device& other = devices.emplace_back(address);
    for (const auto& [name, refusal] : {std::pair<QString, QString>{"JOSE", "Someone here has that name"},
                                        {" \u200B\u200D\u3164 ", "needs a name"},
                                        {QString(21, 'x'), "at most 20"},
                                        {"computer:easy", "cannot begin"}})
        EXPECT_THAT(other.join(name)["refusal"].toString(), Mentions(refusal));
    const QString odd = "<b>A&B</b> %1 %2";
    EXPECT_EQ(other.join(QChar(0x202E) + odd + '\a')["guest"]["name"], odd);
    EXPECT_TRUE(hears(odd + " has joined."));
    startGame();
    EXPECT_EQ(other.game()["players"][2]["name"], odd);
    for (const QLabel* label : window->findChildren<QLabel*>())
        EXPECT_TRUE(!label->text().contains("<b>") || label->textFormat() == Qt::PlainText);
}

TEST_F(Joining, ADeviceGetsItsSeatBackEvenThroughAClosedDoor) {
    openRoom();
    Device& first = join("Ana");
    const QString secret = first.secret();
    press("Close the door");
    EXPECT_THAT(devices.emplace_back(address).join("Ben")["refusal"].toString(), Mentions("door is closed"));
    Device& second = visit();
    EXPECT_EQ(second.ask({{"seat", ""}})["stage"], "outside");
    EXPECT_EQ(second.ask({{"seat", secret}})["guest"]["name"], "Ana");
    ASSERT_TRUE(soon([&] { return first.stage() == "replaced"; }));

    // In another browser, which lacks the secret, the host has to say that it is her.
    second.abort();
    ASSERT_TRUE(soon([&] { return button("Ana")->accessibleDescription() == "away"; }));
    Device& third = devices.emplace_back(address);
    EXPECT_EQ(third.join("ana")["stage"], "knocking");
    Device& woken = visit();
    woken.ask({{"seat", secret}});
    ASSERT_TRUE(soon([&] { return third.refusal().contains("Someone here has that name"); }));
    woken.abort();
    ASSERT_TRUE(soon([&] { return button("Ana")->accessibleDescription() == "away"; }));
    third.join("ana");
    press("Give ana their seat back");
    ASSERT_TRUE(soon([&] { return third.stage() == "inside"; }));
    EXPECT_THAT(labels(), testing::Contains("On devices: 1"));
    EXPECT_EQ(visit().ask({{"seat", secret}})["stage"], "outside");
}

TEST_F(Joining, WhoeverIsRemovedNeedsTheHostsYesToComeAgain) {
    openRoom();
    Device& ana = join("Ana");
    const QString secret = ana.secret();
    press("Ana");
    press("Remove Ana");
    ASSERT_TRUE(soon([&] { return ana.stage() == "removed"; }));
    Device& again = devices.emplace_back(address);
    EXPECT_EQ(again.ask({{"seat", secret}})["stage"], "outside");
    EXPECT_EQ(again.join("Someone else")["stage"], "knocking");
    EXPECT_EQ(devices.emplace_back(address, "127.0.0.7").join("Ben")["stage"], "inside");
}

TEST_F(Joining, PeopleWhoWereTickedStaySeatedUntilTheyTakeADevice) {
    start({"--profile", "Mia", "--room", "127.0.0.1:0"});
    pick("With", "Together");
    press("Phones and tablets");
    address = window->room().invitation();
    EXPECT_TRUE(button("Fox")->isChecked() && button("Mia")->isChecked());
    join("mia");
    EXPECT_FALSE(button("Mia")->isChecked());
    press("Fox");
    press("Start");
    EXPECT_THAT(labels(), Mentions("needs two to eight players"));
    press("Fox");
    startGame();
    EXPECT_THAT(playerTexts(terms().players), testing::ElementsAre("Fox", "mia"));
}

TEST_F(Joining, AnEmptyRoomNamesTheUsualCauses) {
    openRoom();
    pass(RoomDialog::patience - 1s);
    EXPECT_THAT(labels(), testing::Not(Mentions("firewall")));
    pass(1s);
    EXPECT_TRUE(hears("firewall") && hears("guest network"));
    join("Ana");
    EXPECT_THAT(labels(), testing::Not(Mentions("firewall")));
}

TEST_F(Joining, ChooseAGameLeadsToTheRoomAndBack) {
    start({"--room", "127.0.0.1:0"});
    pick("With", "Together");
    press("Phones and tablets");
    ASSERT_TRUE(soon([&] { return dialog() && labels().contains("Game: Classic, 8 pairs"); }));
    EXPECT_THAT(user().settings().setup.players, testing::IsEmpty());
    press("Choose cards");
    pick("Cards", "Animals");
    pick("Size", "4 pairs");
    press("Play");
    EXPECT_TRUE(soon([&] { return dialog() && labels().contains("Game: Animals, 4 pairs"); }));
}

} // namespace
} // namespace memorygame
