#include "room/room_test.h"

namespace memorygame {
namespace {

class Serving : public RoomTest {
protected:
    void SetUp() override { openRoom(); }

    [[nodiscard]] static int statusOf(const QByteArray& answer) { return answer.mid(9, 3).toInt(); }
    [[nodiscard]] int statusAt(const QString& target, const QByteArray& headers = {}) const {
        return statusOf(Wire::get(address, target, headers));
    }
};

TEST_F(Serving, OnlyThePageIsServedAndNeverByAPath) {
    EXPECT_EQ(statusAt("/"), 200);
    EXPECT_THAT(QString(Wire::get(address, address.path())),
                testing::AllOf(Mentions("200 OK"), Mentions("X-Frame-Options: DENY"),
                               Mentions("default-src 'none'")));
    for (const QString& target :
         QStringList{"/x", address.path() + '/', address.path().chopped(1), "/../settings.ini", "/card/",
                     "/%2e%2e/", "//", "/web/page.html", locations.settingsFile})
        EXPECT_EQ(statusAt(target), 404) << target.toStdString();
}

TEST_F(Serving, OtherSitesAndOtherNamesAreRefused) {
    const QByteArray own = "Origin: http://" + address.authority().toUtf8() + "\r\n";
    EXPECT_EQ(statusAt(address.path(), Wire::upgrade + own), 101);
    EXPECT_EQ(statusAt("/x", Wire::upgrade + own), 404);
    for (const char* origin :
         {"Origin: http://example.test\r\n", "Origin: null\r\n", "Origin: http://127.0.0.1\r\n"}) {
        EXPECT_EQ(statusAt(address.path(), Wire::upgrade + origin), 403);
        EXPECT_EQ(statusAt(address.path(), origin), 403);
    }
    EXPECT_EQ(statusAt(address.path(), Wire::upgrade), 403);
    const QByteArray port = QByteArray::number(address.port());
    for (const QByteArray& host :
         QByteArrayList{"Host: example.test:" + port + "\r\n", "Host: localhost:" + port + "\r\n", ""})
        EXPECT_EQ(statusOf(Wire::answerTo(address, "GET / HTTP/1.1\r\n" + host + "\r\n")), 403);
}

TEST_F(Serving, WhatIsPastALimitIsRefusedAndTheGameGoesOn) {
    Device& ana = join("Ana");
    startGame();
    EXPECT_NE(statusAt("/", "X: " + QByteArray(RoomServer::mostHeaderBytes, 'x') + "\r\n"), 200);
    EXPECT_EQ(statusAt("/", "Transfer-Encoding: chunked\r\n"), 405);
    EXPECT_EQ(statusOf(Wire::answerTo(address, Wire::startOf(address, "/").replace("GET", "PUT") + "\r\n")),
              405);
    EXPECT_EQ(statusOf(Wire::answerTo(address, "hello\r\n\r\n")), 400);

    Device wordy(address);
    EXPECT_EQ(wordy.ask({{"seat", QString(RoomServer::mostMessageBytes - 11, 'x')}})["stage"], "outside");
    wordy.send(R"({"name":"Wordy"})" + QByteArray(RoomServer::mostMessageBytes, ' '));
    Device hasty(address);
    for (int count = 0; count < RoomServer::mostMessagesASecond * 3; ++count)
        hasty.send("{}");
    EXPECT_TRUE(soon([&] { return wordy.isClosed() && hasty.isClosed(); }));
    EXPECT_NE(wordy.stage(), "inside");

    click(0);
    EXPECT_TRUE(soon([&] { return !ana.texts().first().isEmpty(); }));
}

TEST_F(Serving, OneAddressCannotTakeEveryConnection) {
    std::list<Device> crowd;
    for (int count = 0; count < RoomServer::mostConnectionsFromOneAddress; ++count)
        crowd.emplace_back(address, "127.0.0.5");
    Wire oneMore(address, "127.0.0.5");
    oneMore.write(Wire::startOf(address, "/") + "\r\n");
    ASSERT_TRUE(soon([&] { return oneMore.isClosed(); }));
    EXPECT_EQ(oneMore.received, "");
    join("Ana");
}

TEST_F(Serving, AConnectionThatSaysNothingIsEnded) {
    Wire mute(address);
    Wire asleep(address);
    asleep.write(Wire::startOf(address, "/") + Wire::upgrade + "Origin: http://" +
                 address.authority().toUtf8() + "\r\n\r\n");
    const Device& awake = join("Ana");
    EXPECT_TRUE(soon([&] { return mute.isClosed() && asleep.isClosed(); }));
    EXPECT_EQ(statusOf(asleep.received), 101);
    EXPECT_FALSE(awake.isClosed());
}

} // namespace
} // namespace memorygame
