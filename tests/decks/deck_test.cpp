#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/deck_library.h"
#include "memorygame/decks/deck_source.h"
#include "support/pictures.h"
#include "support/text.h"

#include <QTemporaryDir>

#include <numeric>

namespace memorygame {
namespace {

QList<Entry> drawAll(const Deck& deck) {
    std::vector<int> order(deck.entries.size());
    std::iota(order.begin(), order.end(), 0);
    return deck.draw(order, 100);
}

Entry words(const QString& front, const QString& back) {
    return {Face::text(front), Face::text(back)};
}

TEST(BuiltInDecks, HaveTheirNumberOfDistinctCards) {
    const QMap<QString, int> sizes{
        {"classic", 8}, {"one-to-eighteen", 18}, {"mixed", 50},   {"animals", 50}, {"food", 50},
        {"nature", 50}, {"travel", 50},          {"numbers", 50}, {"letters", 26}, {"sums", 19}};
    for (const QString& id : sizes.keys())
        EXPECT_EQ(drawAll(builtInDeck(id).value()).size(), sizes[id]) << id.toStdString();
    EXPECT_EQ(listedBuiltInDecks().size(), 7);
}

TEST(BuiltInDecks, SpeakLettersByTheirCaseAndAddUp) {
    const Entry letter = builtInDeck("letters").value().entries.first();
    EXPECT_EQ(letter.front, (Face{Face::Kind::Letter, "A", "capital A"}));
    EXPECT_EQ(letter.back, (Face{Face::Kind::Letter, "a", "small a"}));
    const Deck sums = builtInDeck("sums").value();
    for (const Entry& sum : sums.entries) {
        const QStringList terms = sum.front.content.split(" + ");
        EXPECT_EQ(terms[0].toInt() + terms[1].toInt(), sum.back.content.toInt());
    }
}

TEST(Deck, NeverDealsTwoEntriesThatShareAFace) {
    const Deck deck{
        .entries = {words("2 + 2", "4"), words("1 + 3", "4"), words("4", "four"), words("a", "b")}};
    EXPECT_EQ(drawAll(deck), QList({words("2 + 2", "4"), words("a", "b")}));
}

TEST(Deck, PairsPicturesButNotWordsWithTheirNames) {
    const Deck named = builtInDeck("classic").value().pairedWithNames();
    EXPECT_EQ(named.entries.first().back, Face::text("Cactus"));
    EXPECT_TRUE(named.isTwoFaced());
    EXPECT_FALSE(builtInDeck("numbers").value().pairedWithNames().isTwoFaced());
}

class Library : public testing::Test {
protected:
    Deck import(int photos, Deck deck = {.title = "Family"}) {
        const auto staging = library.makeStagingFolder();
        QDir(folder.filePath("stick")).removeRecursively();
        const DeckSource source{.paths = {writePhotos(folder.filePath("stick"), photos)}};
        deck.entries = source.read(staging->path(), [](int, int) { return true; }).reading.entries;
        deck.sources = source.identity();
        EXPECT_EQ(library.list().decks.size(), deck.id.isEmpty() ? 0 : 1)
            << "a deck is listed before it is saved";
        return library.save(deck).deck;
    }

    QTemporaryDir folder;
    DeckLibrary library{folder.filePath("decks")};
};

TEST_F(Library, KeepsADeckThatOutlivesItsSource) {
    const Deck saved = import(3);
    QDir(folder.filePath("stick")).removeRecursively();
    const Deck deck = library.findByName("FAMILY").value();
    EXPECT_EQ(deck.entries, saved.entries);
    EXPECT_EQ(QImage(library.picturePath(deck.entries[2].front.content)).size(), QSize(40, 30));
    EXPECT_EQ(QDir(folder.filePath("decks")).entryList(QDir::Dirs | QDir::NoDotAndDotDot),
              QStringList{deck.id});
}

TEST_F(Library, UpdatesADeckInPlaceAndDropsItsUnusedPictures) {
    const Deck first = import(5);
    const Deck found =
        library.findBySources(DeckSource{.paths = {folder.filePath("stick/../stick/")}}.identity()).value();
    EXPECT_EQ(import(2, found).id, first.id);
    EXPECT_EQ(library.list().decks.first().entries.size(), 2);
    EXPECT_FALSE(QFile::exists(library.picturePath(first.entries[4].front.content)));
}

TEST_F(Library, DeletesADeckWithItsPictures) {
    const Deck deck = import(2);
    EXPECT_FALSE(library.remove(".."));
    EXPECT_TRUE(library.remove(deck.id));
    EXPECT_TRUE(QDir(folder.filePath("decks")).isEmpty());
}

TEST_F(Library, NumbersATitleThatIsTaken) {
    EXPECT_EQ(library.save({.title = "animals", .entries = {words("a", "b")}}).deck.title, "animals 2");
}

TEST_F(Library, LeavesADamagedOrNewerDeckAloneAndSaysSo) {
    writeFile(folder.filePath("decks/own-1/deck.json"), "{");
    writeFile(folder.filePath("decks/own-2/deck.json"),
              R"({"version":2,"title":"x","cards":[{"front":"a","back":"b"}]})");
    EXPECT_EQ(library.list().decks.size(), 0);
    EXPECT_EQ(library.list().notes.size(), 2);
}

TEST_F(Library, SaysWhyItCannotSave) {
    writeFile(folder.filePath("decks"), "a file in the way");
    EXPECT_THAT(library.save({.title = "x", .entries = {words("a", "b")}}).error,
                Mentions("cannot be saved"));
}

TEST_F(Library, FollowsNoPictureKeyOutOfItsFolder) {
    for (const char* key : {"../a.jpg", "own-1/../../a.jpg", "/tmp/a.png", "giphy:1"})
        EXPECT_EQ(library.picturePath(key), "") << key;
}

TEST_F(Library, ReadsFormatVersion1) {
    const DeckLibrary stored(fixture("v1/decks"));
    EXPECT_EQ(stored.findByName("plain").value().entries.at(1), words("door", "Tür"));
    const Face photo = stored.findByName("shapes").value().entries.first().front;
    EXPECT_EQ(photo.name, "blue square");
    EXPECT_FALSE(QImage(stored.picturePath(photo.content)).isNull());
}

} // namespace
} // namespace memorygame
