#include "plugins/giphy_server.h"
#include "support/window_test.h"

#include <QLineEdit>

namespace memorygame {
namespace {

using testing::Contains;

class GiphyDeck : public WindowTest {
protected:
    void SetUp() override { qputenv("GIPHY_API_KEY", "test-key"); }
    void TearDown() override {
        WindowTest::TearDown();
        qunsetenv("GIPHY_API_KEY");
    }

    [[nodiscard]] bool waitForPictures() const {
        return eventually([&] { return isDealt() && terms().deck.isGiphy(); });
    }

    GiphyServer server;
};

TEST_F(GiphyDeck, AsksAgainAfterAnOutageThatLooksLikeNoResults) {
    server.body = R"({"data": [], "meta": {"status": 200, "msg": "OK", "response_id": ""}})";
    start({"--deck", "giphy:cats"});
    awaitTable();
    EXPECT_THAT(heard(), Mentions("GIPHY is out of order."));
    server.body.reset();
    choose("New game");
    EXPECT_TRUE(waitForPictures());
}

TEST_F(GiphyDeck, WaitsForItsPicturesAndServesManyGamesFromOneSearch) {
    server.holdSearches = true;
    start({"--deck", "giphy:c++ & cats", "--mode", "arcade-easy"});
    ASSERT_TRUE(eventually([&] { return !server.searches.isEmpty(); }));
    EXPECT_THAT(labels(), Contains("Getting the cards"));
    EXPECT_FALSE(button("Start") || isDealt());
    server.answerHeldSearches();
    ASSERT_TRUE(waitForPictures());
    solve();
    EXPECT_FALSE(card(0)->look().picture.isNull());
    EXPECT_THAT(labels(), Contains("Powered by GIPHY"));
    playMode("Classic");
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
        ASSERT_TRUE(eventually([&] { return labels().join(' ').contains(cause); }));
        EXPECT_THAT(heard(), Mentions(cause));
        click(0);
        EXPECT_EQ(card(0)->look().side.value().style, Side::Style::Emoji);
    };
    server.items = {server.item("a", "/still/1"), server.item("b", "/junk")};
    expectFallback("too few usable pictures (1)");
    server.status = 429;
    expectFallback("too many requests");
    qunsetenv("GIPHY_API_KEY");
    expectFallback("needs your own API key");
}

TEST_F(GiphyDeck, UndoBringsBackThePicturesOfAnEarlierSearch) {
    start({"--deck", "giphy:cats"});
    ASSERT_TRUE(waitForPictures());
    click(0);
    server.holdSearches = true;
    chooseDeck(DeckId::giphy("owls"), false);
    press("Undo");
    EXPECT_FALSE(card(0)->look().picture.isNull());
}

TEST_F(GiphyDeck, ALateReplyNeverTouchesANewerGame) {
    server.holdSearches = true;
    start({"--deck", "giphy:cats"});
    ASSERT_TRUE(eventually([&] { return !server.searches.isEmpty(); }));
    press("Play with emoji instead");
    click(0);
    const DealNumber deal = dealNumber();
    server.answerHeldSearches();
    ASSERT_TRUE(eventually(
        [&] { return server.findChild<QTcpSocket*>()->state() == QAbstractSocket::UnconnectedState; }));
    settleEvents();

    EXPECT_EQ(dealNumber(), deal);
    EXPECT_EQ(sidesShown(), 1);
}

} // namespace
} // namespace memorygame
