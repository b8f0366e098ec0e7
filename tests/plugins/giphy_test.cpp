#include "memorygame/platform/languages.h"
#include "memorygame/session/deck_supply.h"
#include "plugins/giphy_server.h"
#include "support/text.h"

#include <QTest>

namespace memorygame {
namespace {

class Giphy : public testing::Test {
protected:
    static SuppliedDeck search(const QString& phrase = "cats") {
        DeckSupply supply{DeckLibrary({})};
        std::optional<SuppliedDeck> answer;

        supply.request(DeckId::giphy(phrase), 2, "test-key", &supply,
                       [&](const SuppliedDeck& deck) { answer = deck; });
        EXPECT_TRUE(QTest::qWaitFor([&] { return answer.has_value(); }, 60'000));
        EXPECT_FALSE(answer.value().problem.contains("test-key"));
        return *answer;
    }

    GiphyServer server;
};

TEST_F(Giphy, AsksForSuitablePicturesWithThePhraseFullyEncoded) {
    EXPECT_EQ(search("c++ & cats").deck.value().entries.size(), 20);
    EXPECT_EQ(
        server.searches,
        QByteArrayList{"/v1/gifs/search?api_key=test-key&q=c%2B%2B%20%26%20cats&limit=50&rating=g&lang=en"});
}

TEST_F(Giphy, SendsThePlayersLanguage) {
    useLanguage(*findLanguage("zh"));
    (void)search("猫");
    useLanguage(languages().front());
    EXPECT_TRUE(server.searches.value(0).endsWith("&lang=zh-CN"));
}

TEST_F(Giphy, NamesCardsDistinctlyAndSkipsWhatItCannotUse) {
    QJsonObject described = server.item("title", "/still/1");
    described["alt_text"] = "A cat waves";
    server.items = {
        described,
        server.item("gone", "/missing"),
        server.item("Cat", "/still/2", "original_still"),
        server.item("junk", "/junk"),
        server.item("Cat", "/still/3", "downsized_still"),
        server.item("moving", "/still/4", "original"),
        QJsonObject{{"images", QJsonObject{{"original_still", QJsonObject{{"url", "file:a.png"}}}}}},
        server.item("", "/still/5"),
        42};
    QStringList names;
    const Deck deck = search().deck.value();
    for (const Entry& entry : deck.entries)
        names.append(entry.front.name);
    EXPECT_EQ(names, QStringList({"A cat waves", "Cat", "Cat 2", "Picture"}));
}

TEST_F(Giphy, CountsTheSamePictureOnce) {
    server.items = {server.item("a", "/still/1"), server.item("b", "/still/1/again"),
                    server.item("c", "/still/2")};
    EXPECT_EQ(search().deck.value().entries.size(), 2);
}

TEST_F(Giphy, SaysWhyASearchWasRefused) {
    for (const auto& [status, cause] : {std::pair{401, "refused the API key"},
                                        {403, "refused the API key"},
                                        {429, "too many requests"},
                                        {503, "server error (503)"},
                                        {404, "(404)"}}) {
        server.status = status;
        EXPECT_THAT(search().problem, Mentions(cause));
    }
}

TEST_F(Giphy, SaysWhenTheReplyIsNotUnderstoodOrTooLarge) {
    for (const char* body : {"<html>", "{\"data\": 1}", ""}) {
        server.body = body;
        EXPECT_THAT(search().problem, Mentions("could not be understood"));
    }
    server.body = QByteArray(5'000'000, ' ') + "{\"data\": []}";
    EXPECT_THAT(search().problem, Mentions("too large"));
}

TEST_F(Giphy, SaysWhenThePicturesServerIsDown) {
    server.items = {server.item("a", "/down")};
    EXPECT_THAT(search().problem, Mentions("server error (502)"));
}

TEST_F(Giphy, GivesUpAfterTenSecondsOfSilence) {
    server.holdSearches = true;
    EXPECT_THAT(search().problem, Mentions("ten seconds"));
}

TEST_F(Giphy, SaysWhenItCannotBeReached) {
    server.close();
    EXPECT_THAT(search().problem, Mentions("cannot be reached"));
}

} // namespace
} // namespace memorygame
