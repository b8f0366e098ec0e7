#include "decks/entries.h"
#include "memorygame/decks/deck_update.h"
#include "memorygame/decks/same_pair.h"
#include "support/text.h"

namespace memorygame {
namespace {

using testing::ElementsAre;

DeckUpdate updated(const Deck& deck, const QList<Entry>& read,
                   MissingPictures missing = MissingPictures::FollowSource) {
    return DeckUpdate::of(deck, read, {}, missing, false);
}

Deck deckOf(const QList<Entry>& read) {
    return updated({}, read).deck;
}

TEST(SamePair, IsOneThatIsSwappedOrHasASlipInOneSide) {
    for (const auto& [one, other] :
         {std::pair(words("dog", "Hund"), words("Hund", "dog")),
          {words("dgo", "Hund"), words("dog", "Hund")},
          {words("cat", "Kazte"), words("Katze", "cat")},
          {words("tree", "el arbol"), words("Tree", "el  árbol")},
          {words("butterfly", "Schmeterlink"), words("butterfly", "Schmetterling")},
          {photo("IMG 1", "1.jpg"), photo("Oma", "1.jpg")}})
        EXPECT_TRUE(isSamePair(one, other)) << textOf(one).toStdString();
}

TEST(SamePair, IsNeverAnotherWordNumberOrPhoto) {
    for (const auto& [one, other] : {std::pair(words("dog", "Hund"), words("dog", "chien")),
                                     {words("house", "Haus"), words("mouse", "Maus")},
                                     {words("he", "er"), words("he", "es")},
                                     {words("2+2", "4"), words("2×2", "4")},
                                     {words("Waterloo", "June 1815"), words("Waterloo", "June 1816")},
                                     {words("cat", "cat"), words("car", "car")},
                                     {photo("IMG 1", "1.jpg"), photo("IMG 1", "2.jpg")}})
        EXPECT_FALSE(isSamePair(one, other)) << textOf(one).toStdString();
}

TEST(Update, KeepsIdsThroughReorderingAndCorrections) {
    const Deck deck = deckOf({words("bank", "Bank"), words("bank", "Ufer"), words("dgo", "Hund"),
                              words("cat", "Kazte"), words("gone", "weg")});
    const DeckUpdate update =
        updated(deck, {words("new", "neu"), words("cat", "Katze"), words("bank", "Ufer"),
                       words("dog", "Hund"), words("bank", "Bank")});
    EXPECT_EQ(textOf(update.deck), "new=neu cat=Katze bank=Ufer dog=Hund bank=Bank");
    EXPECT_THAT(idsOf(update.deck).mid(1),
                ElementsAre(idsOf(deck)[3], idsOf(deck)[1], idsOf(deck)[2], idsOf(deck)[0]));
    EXPECT_FALSE(idsOf(deck).contains(idsOf(update.deck)[0]));
    EXPECT_EQ(update.summary(), "1 added, 2 corrected, 1 removed");
}

TEST(Update, KeepsWhatThePlayerAddedChangedAndRemoved) {
    const QList read{words("dgo", "Hund"), words("cat", "Katze"), words("door", "Tür"),
                     words("sun", "Sonne")};
    Deck deck = deckOf(read);
    const Side pictured{"dgo", "dgo", "own/dog.jpg", "own/bark.wav", {}, {0, 0, 500, 500}};
    deck.entries[0].front = pictured;
    deck.entries[1] = words("owl", "Eule", 7);
    deck.entries[2].back = Side::ofText("Türe");
    deck.entries[3].back.name = "the sun";
    EXPECT_EQ(updated(deck, read).deck.entries, deck.entries);

    const DeckUpdate update = updated(
        deck, {words("dog", "Hund"), words("cat", "Katze"), words("door", "Tor"), words("owl", "Eule")});
    EXPECT_EQ(textOf(update.deck), "dog=Hund owl=Eule door=Türe sun=the sun");
    EXPECT_EQ(update.deck.entries[0].front,
              (Side{"dog", "dog", pictured.picture, pictured.sound, {}, pictured.crop}));
    EXPECT_EQ(update.counts, (DeckUpdate::Counts{.corrected = 1, .kept = 2}));
}

TEST(Update, GivesAnotherPairNeitherTheRecordNorTheRecordingOfTheOld) {
    Deck deck = deckOf({words("dog", "Hund"), words("cat", "Katze")});
    deck.entries[0].front.picture = "own/dog.jpg";
    deck.entries[1].back.sound = "own/katze.wav";
    const Deck after = updated(deck, {words("dog", "chien"), words("cat", "chat")}).deck;
    EXPECT_EQ(textOf(after), "dog=chien cat=Katze cat=chat");
    EXPECT_EQ(after.entries[0].front.picture, "own/dog.jpg");
    EXPECT_NE(after.entries[0].id, deck.entries[0].id);
    EXPECT_EQ(after.entries[1], deck.entries[1]);
    EXPECT_EQ(after.entries[2].back.sound, "");
}

TEST(Update, SwapsWhatBelongsToASideWithIt) {
    Deck deck = deckOf({words("dog", "Hund"), words("cat", "Katze")});
    deck.entries[0].front.picture = "own/dog.jpg";
    deck.about = {"en", "de"};
    const DeckUpdate update = updated(deck, {words("Hund", "dog"), words("Katze", "cat")});
    EXPECT_THAT(update.deck.entries, ElementsAre(deck.entries[0].swapped(), deck.entries[1].swapped()));
    EXPECT_EQ(update.deck.about, (DeckAbout{"de", "en"}));
    EXPECT_EQ(update.summary(), "2 swapped");

    deck.entries = update.deck.entries; // as if swapped in the editor, and then in the file too
    EXPECT_EQ(updated(deck, {words("Hund", "dog"), words("Katze", "cat")}).deck.entries, deck.entries);
}

TEST(Update, FindsTheRecordOfAPairThatLeavesAndComesBack) {
    const QList read{words("dog", "Hund"), words("cat", "Katze"), words("owl", "Eule")};
    EXPECT_EQ(idsOf(updated(updated(deckOf(read), read.first(2)).deck, read).deck), idsOf(deckOf(read)));
}

TEST(Update, FollowsAFilesNewNameUnlessThePlayerHasNamedItsPicture) {
    Deck deck = deckOf({photo("IMG 1", "1.jpg"), photo("IMG 2", "2.jpg")});
    deck.entries[0].front.name = deck.entries[0].back.name = "Oma";
    const Deck after = updated(deck, {photo("a", "1.jpg"), photo("b", "2.jpg")}).deck;
    EXPECT_EQ(textOf(after), "Oma=Oma b=b");
    EXPECT_EQ(idsOf(after), idsOf(deck));
}

TEST(Update, KeepsMissingPicturesAndAsksAboutThemOnce) {
    const Deck deck = deckOf({photo("Oma", "1.jpg"), photo("Opa", "2.jpg")});
    const QList read{photo("Opa", "2.jpg"), photo("Oma", "3.jpg")};
    EXPECT_EQ(updated(deck, read, MissingPictures::Remove).deck.entries.size(), 2);
    const DeckUpdate kept = updated(deck, read, MissingPictures::Keep);
    EXPECT_EQ(kept.missingPictures, 1);
    EXPECT_EQ(textOf(kept.deck), "Oma=Oma Opa=Opa Oma=Oma");
    const DeckUpdate again = updated(kept.deck, read, MissingPictures::Remove);
    EXPECT_EQ(again.missingPictures, 0);
    EXPECT_EQ(again.deck.entries, kept.deck.entries);
}

TEST(Draw, DealsTwoPhotosOfOneNameAndTellsThemApartByEar) {
    const Deck deck{.entries = {photo("Oma", "1.jpg"), photo("Oma", "2.jpg"), photo("Opa", "3.jpg")}};
    EXPECT_EQ(textOf(Deck{.entries = deck.draw({0, 1, 2}, 3)}), "Oma=Oma Oma 2=Oma 2 Opa=Opa");
    EXPECT_EQ(textOf(Deck{.entries = deck.pairedWithNames().draw({0, 1, 2}, 3)}), "Oma=Oma Opa=Opa");
}

} // namespace
} // namespace memorygame
