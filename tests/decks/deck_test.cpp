#include "decks/entries.h"
#include "memorygame/decks/built_in_decks.h"
#include "memorygame/decks/validate.h"
#include "support/text.h"

#include <numeric>

#if __has_include("memorygame/storage/settings.h")
#error A layer must see no header of a layer beside or above it.
#endif

namespace memorygame {
namespace {

QList<Entry> drawAll(const Deck& deck) {
    std::vector<int> order(deck.entries.size());
    std::iota(order.begin(), order.end(), 0);
    return deck.draw(order, 100);
}

TEST(BuiltInDecks, HaveTheirNumberOfDistinctCards) {
    const QMap<QString, int> sizes{
        {"classic", 8}, {"one-to-eighteen", 18}, {"mixed", 50},   {"animals", 50}, {"food", 50},
        {"nature", 50}, {"travel", 50},          {"numbers", 50}, {"letters", 26}, {"sums", 19},
        {"sounds", 16}};
    for (const QString& id : sizes.keys())
        EXPECT_EQ(drawAll(builtInDeck(DeckId(id)).value()).size(), sizes[id]) << id.toStdString();
    EXPECT_EQ(listedBuiltInDecks().size(), 8);
}

TEST(BuiltInDecks, SpeakLettersByTheirCaseAndAddUp) {
    const Entry letter = builtInDeck(DeckId("letters")).value().entries.first();
    EXPECT_EQ(letter.front, (Side{.text = "A", .name = "capital A", .style = Side::Style::Letter}));
    EXPECT_EQ(letter.back, (Side{.text = "a", .name = "small a", .style = Side::Style::Letter}));
    const Deck sums = builtInDeck(DeckId("sums")).value();
    for (const Entry& sum : sums.entries) {
        const QStringList terms = sum.front.text.split(" + ");
        EXPECT_EQ(terms[0].toInt() + terms[1].toInt(), sum.back.text.toInt());
    }
}

TEST(Deck, NeverDealsTwoEntriesThatShareAFace) {
    const Deck deck{
        .entries = {words("2 + 2", "4"), words("1 + 3", "4"), words("4", "four"), words("a", "b")}};
    EXPECT_EQ(drawAll(deck), QList({words("2 + 2", "4"), words("a", "b")}));
}

TEST(Deck, PairsPicturesButNotWordsWithTheirNames) {
    const Deck named = builtInDeck(DeckId("classic")).value().pairedWithNames();
    EXPECT_EQ(named.entries.first().back, Side::ofText("Cactus"));
    EXPECT_TRUE(named.isTwoSided());
    EXPECT_FALSE(builtInDeck(DeckId("numbers")).value().pairedWithNames().isTwoSided());
}

TEST(Deck, GivesEachEntryOfABuiltInDeckAnIdOfItsOwn) {
    EXPECT_EQ(builtInDeck(DeckId("animals")).value().entries.first().id, EntryId{1});
    EXPECT_EQ(builtInDeck(DeckId("animals")).value().entries.last().id, EntryId{50});
}

TEST(Deck, JudgesItsKindByAllItsCards) {
    const Deck deck{.entries = {words("a", "a"), photo("Oma", "1.jpg")}};
    EXPECT_TRUE(deck.isOfPictures() && deck.canPairWithNames());
    EXPECT_EQ(deck.pairedWithNames().entries.last().back, Side::ofText("Oma"));
}

TEST(Deck, IsValidOnlyWithANameAndPlayableCards) {
    const auto problem = [](const QList<Entry>& entries, const QString& title = "x") {
        return validate({.title = title, .entries = entries}).value_or(DeckProblem()).text;
    };
    const Entry good = words("a", QString("🙂").repeated(200));
    EXPECT_EQ(problem({good, photo("a", "1.jpg")}), "");
    EXPECT_THAT(problem({good, good}, ""), Mentions("needs a name"));
    EXPECT_THAT(problem({good}), Mentions("at least two"));
    EXPECT_THAT(problem(QList<Entry>(20'001, good)), Mentions("at most"));
    EXPECT_THAT(problem({good, words("a", QString(201, 'b'))}), Mentions("Card 2"));
    EXPECT_THAT(problem({Entry::of({.name = "nothing to show"}), good}), Mentions("Card 1"));
    EXPECT_EQ(problem({photo("Oma", "1.jpg"), photo("Oma", "2.jpg")}), "");
}

TEST(Side, ComesBackFromItsNotation) {
    for (const Side& side :
         {Side::ofText("a:b"), Side{.text = "A", .name = "capital A", .style = Side::Style::Letter},
          photo("Oma", "1.jpg").front, Side{"\"x\"", "name", "a/1.png", "a/2.wav"}})
        EXPECT_EQ(Side::fromNotation(side.notation(), side.name), side);
    EXPECT_EQ(Side::fromNotation("hologram:1", "name"), Side::ofText("name"));
}

} // namespace
} // namespace memorygame
