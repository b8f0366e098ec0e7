#include "memorygame/decks/giphy_search.h"
#include "support/giphy_server.h"
#include "support/text.h"

#include <QTest>

namespace memorygame {
namespace {

class Giphy : public testing::Test {
protected:
    static std::unique_ptr<GiphySearch> search(const QString& phrase = "cats") {
        auto started = std::make_unique<GiphySearch>("test-key", phrase);
        EXPECT_TRUE(QTest::qWaitFor([&] { return started->isFinished(); }, 60'000));
        EXPECT_FALSE(started->problem().contains("test-key"));
        return started;
    }

    GiphyServer server;
};

TEST_F(Giphy, AsksForSuitablePicturesWithThePhraseFullyEncoded) {
    EXPECT_EQ(search("c++ & cats")->deck().entries.size(), 20);
    EXPECT_EQ(server.searches,
              QByteArrayList{"/v1/gifs/search?api_key=test-key&q=c%2B%2B%20%26%20cats&limit=50&rating=g"});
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
    const Deck deck = search()->deck();
    for (const Entry& entry : deck.entries)
        names.append(entry.front.name);
    EXPECT_EQ(names, QStringList({"A cat waves", "Cat", "Cat 2", "Picture"}));
}

TEST_F(Giphy, CountsTheSamePictureOnce) {
    server.items = {server.item("a", "/still/1"), server.item("b", "/still/1/again"),
                    server.item("c", "/still/2")};
    EXPECT_EQ(search()->deck().entries.size(), 2);
}

TEST_F(Giphy, SaysWhyASearchWasRefused) {
    for (const auto& [status, cause] : {std::pair{401, "refused the API key"},
                                        {403, "refused the API key"},
                                        {429, "too many requests"},
                                        {503, "server error (503)"},
                                        {404, "(404)"}}) {
        server.status = status;
        EXPECT_THAT(search()->problem(), Mentions(cause));
    }
}

TEST_F(Giphy, SaysWhenTheReplyIsNotUnderstoodOrTooLarge) {
    for (const char* body : {"<html>", "{\"data\": 1}", ""}) {
        server.body = body;
        EXPECT_THAT(search()->problem(), Mentions("could not be understood"));
    }
    server.body = QByteArray(5'000'000, ' ') + "{\"data\": []}";
    EXPECT_THAT(search()->problem(), Mentions("too large"));
}

TEST_F(Giphy, SaysWhenThePicturesServerIsDown) {
    server.items = {server.item("a", "/down")};
    EXPECT_THAT(search()->problem(), Mentions("server error (502)"));
}

TEST_F(Giphy, GivesUpAfterTenSecondsOfSilence) {
    server.holdSearches = true;
    EXPECT_THAT(search()->problem(), Mentions("ten seconds"));
}

TEST_F(Giphy, SaysWhenItCannotBeReached) {

    server.close();
    EXPECT_THAT(search()->problem(), Mentions("cannot be reached"));
}

} // namespace
} // namespace memorygame
