#include "decks/entries.h"
#include "memorygame/decks/import/deck_update.h"
#include "support/text.h"

namespace memorygame {
namespace {

using testing::ElementsAre;

TEST(Update, KeepsIdsThroughReorderingAndCorrections) {
    const QList stored{words("bank", "Bank", 1), words("bank", "Ufer", 2), words("dgo", "Hund", 3),
                       words("cat", "Kazte", 4), words("gone", "weg", 5)};
    const QList read{words("new", "neu"), words("cat", "Katze"), words("bank", "Ufer"), words("dog", "Hund"),
                     words("bank", "Bank")};
    EXPECT_THAT(updatedEntries(stored, read, MissingPictures::Keep),
                ElementsAre(words("new", "neu"), words("cat", "Katze", 4), words("bank", "Ufer", 2),
                            words("dog", "Hund", 3), words("bank", "Bank", 1)));
}

TEST(Update, KnowsAPictureUnderAnotherName) {
    const QList stored{photo("a", "1.jpg", 1)};
    const QList read{photo("renamed", "1.jpg")};
    EXPECT_EQ(countMissingPictures(stored, read), 0);
    EXPECT_THAT(updatedEntries(stored, read, MissingPictures::Keep),
                ElementsAre(photo("renamed", "1.jpg", 1)));
}

TEST(Update, KeepsMissingPicturesUnderTheirNamesAndAsksAboutThemOnce) {
    const QList stored{photo("Oma", "1.jpg", 1), photo("Opa", "2.jpg", 2)};
    const QList read{photo("Opa", "2.jpg"), photo("oma", "3.jpg")};
    EXPECT_EQ(countMissingPictures(stored, read), 1);
    EXPECT_EQ(updatedEntries(stored, read, MissingPictures::Remove).size(), 2);

    QList<Entry> kept = updatedEntries(stored, read, MissingPictures::Keep);
    Entry oma = stored[0];
    oma.outlivesSource = true;
    EXPECT_THAT(kept, ElementsAre(oma, stored[1], photo("oma 2", "3.jpg")));
    kept.last().id = EntryId{3};
    EXPECT_EQ(countMissingPictures(kept, read), 0);
    EXPECT_EQ(updatedEntries(kept, read, MissingPictures::Remove), kept);
}

} // namespace
} // namespace memorygame
