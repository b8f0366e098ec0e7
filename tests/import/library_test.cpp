#include "decks/entries.h"
#include "memorygame/decks/deck_library.h"
#include "memorygame/import/deck_import.h"
#include "memorygame/import/importer.h"
#include "support/pictures.h"
#include "support/text.h"

#include <QTemporaryDir>

namespace memorygame {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

class Library : public testing::Test {
protected:
    /// The pictures stay staged for as long as the test runs.
    QList<Entry> photos(int count) {
        staged.append(library.makeStagingFolder().folder);
        QDir(folder.filePath("stick")).removeRecursively();
        return readSource({{.paths = {writePhotos(folder.filePath("stick"), count)}}, staged.last()->path()})
            .entries;
    }

    Deck import(int count, Deck deck = {.title = "Family"}) {
        deck = DeckUpdate::of(deck, photos(count), {}, MissingPictures::Remove, false).deck;
        deck.source.paths = DeckSource{.paths = {folder.filePath("stick")}}.identity();
        deck = library.save(deck).deck;
        staged.clear();
        return deck;
    }

    [[nodiscard]] qsizetype picturesOf(const DeckId& id) const {
        return std::ranges::count_if(library.load(id).value().entries, [&](const Entry& entry) {
            return !QImage(library.mediaPath(entry.front.picture)).isNull();
        });
    }

    [[nodiscard]] QString deckFile(const DeckId& id) const {
        return folder.filePath("decks/" + id.text() + "/deck.json");
    }

    void age(const DeckLibrary::KeptDeck& kept, int days) const {
        ASSERT_TRUE(QFile::rename(kept.version.path, keptName(deckFile(kept.deck.id), days)));
    }

    [[nodiscard]] QStringList folders() const {
        return QDir(folder.filePath("decks")).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
    }

    QTemporaryDir folder;
    DeckLibrary library{folder.filePath("decks")};
    QList<std::shared_ptr<QTemporaryDir>> staged;
    const QList<Entry> twoWords{words("a", "b"), words("c", "d")};
};

TEST_F(Library, KeepsADeckThatOutlivesItsSourceAndListsItOnlyOnceSaved) {
    (void)photos(2);
    EXPECT_THAT(library.list().decks, IsEmpty());
    const Deck saved = import(3);
    QDir(folder.filePath("stick")).removeRecursively();
    EXPECT_EQ(library.findByName("FAMILY").value().entries, saved.entries);
    EXPECT_EQ(picturesOf(saved.id), 3);
    EXPECT_THAT(folders(), ElementsAre(saved.id.text()));
}

TEST_F(Library, KeepsEverySideOfACardWhole) {
    const QList<Entry> pictures = photos(2);
    const MediaKey sound = QFileInfo(staged.last()->path()).fileName() + "/bark.wav";
    writeFile(library.mediaPath(sound), "RIFF");
    const Entry mixed{{"dog", "a dog", pictures[0].front.picture, sound}, pictures[1].front};
    const Deck saved = library.save({.title = "Mixed up", .entries = {words("a", "b"), mixed}}).deck;
    staged.clear();
    const Entry entry = library.load(saved.id).value().entries.at(1);
    EXPECT_EQ(entry, saved.entries.at(1));
    EXPECT_EQ(entry.front.text + '/' + entry.front.name, "dog/a dog");
    EXPECT_EQ(readFile(library.mediaPath(entry.front.sound)), "RIFF");
    EXPECT_NE(QImage(library.mediaPath(entry.back.picture)), QImage(library.mediaPath(entry.front.picture)));
    EXPECT_FALSE(QImage(library.mediaPath(entry.back.picture)).isNull());
}

TEST_F(Library, UpdatesADeckInPlaceAndCanGoBackAndForth) {
    const Deck first = import(5);
    const Deck found =
        DeckImport::read(library, {.paths = {folder.filePath("stick/../stick/")}}, unwatched).stored;
    EXPECT_EQ(import(2, found).id, first.id);
    EXPECT_FALSE(library.kept().at(0).wasDeleted);
    for (const int count : {5, 2}) {
        ASSERT_EQ(library.kept().size(), 1);
        EXPECT_EQ(library.restore(library.kept().at(0)).error, "");
        EXPECT_EQ(picturesOf(first.id), count);
    }
}

TEST_F(Library, KeepsNoVersionOfAnUpdateThatChangesNothing) {
    import(3, import(3));
    EXPECT_THAT(library.kept(), IsEmpty());
}

TEST_F(Library, MendsAnEmptyPictureWhenItsSourceIsReadAgain) {
    const Deck deck = import(3);
    writeFile(library.mediaPath(deck.entries[0].front.picture), "");
    EXPECT_EQ(picturesOf(import(3, deck).id), 3);
}

TEST_F(Library, RestoresADeletedDeckWithItsPicturesForThirtyDays) {
    const Deck deck = import(2);
    EXPECT_EQ(library.remove(deck.id), "");
    EXPECT_THAT(library.list().decks, IsEmpty());
    age(library.kept().at(0), 29);
    library.tidy();
    EXPECT_TRUE(library.kept().at(0).wasDeleted);
    EXPECT_EQ(library.restore(library.kept().at(0)).deck.entries, deck.entries);
    EXPECT_EQ(picturesOf(deck.id), 2);

    (void)library.remove(deck.id);
    ASSERT_TRUE(QFile::rename(library.kept().at(0).version.path, keptName(deckFile(deck.id), 62, 31)));
    library.tidy();
    EXPECT_THAT(folders(), IsEmpty());
}

TEST_F(Library, KeepsWhatWasDeletedWhileTheClockWasYearsBehind) {
    const Deck deck = import(2);
    EXPECT_EQ(library.remove(deck.id), "");
    age(library.kept().at(0), 9000);
    library.tidy();
    library.tidy();
    EXPECT_EQ(picturesOf(library.restore(library.kept().at(0)).deck.id), 2);
}

TEST_F(Library, ShowsNothingOfADeckThatIsForSomeoneElse) {
    Deck deck = import(2, import(3));
    deck.owner = "oma";
    deck = library.save(deck).deck;
    const DeckLibrary others(library.folder(), [](const QString&) { return true; });
    EXPECT_THAT(others.list().decks, IsEmpty());
    EXPECT_FALSE(others.load(deck.id) || others.findByName("Family"));
    EXPECT_THAT(others.kept(), IsEmpty()) << "though those versions were for everyone";
    EXPECT_EQ(DeckImport::read(others, {.paths = deck.source.paths}, unwatched).kind,
              DeckImport::Kind::NewDeck);
    EXPECT_EQ(library.restore(library.kept().last()).deck.owner, "oma");
    EXPECT_EQ(library.remove(deck.id), "");
    EXPECT_THAT(others.kept(), IsEmpty());
}

TEST_F(Library, DropsAPictureOnlyWithTheLastVersionThatHasIt) {
    const Deck first = import(5);
    import(2, import(3, first));
    EXPECT_EQ(library.removeForGood(library.kept().at(1)), "");
    EXPECT_FALSE(QFile::exists(library.mediaPath(first.entries[3].front.picture)));
    EXPECT_EQ(picturesOf(library.restore(library.kept().at(0)).deck.id), 3);
}

TEST_F(Library, KeepsBothWhenAnotherWindowHasChangedTheDeck) {
    Deck mine = import(8);
    const Deck theirs = import(20, mine);
    mine.title = "Renamed";
    const DeckLibrary::Saved saved = library.save(mine);
    EXPECT_THAT(saved.note,
                Mentions("Another window has changed this deck. Both are kept: yours is “Renamed”."));
    EXPECT_EQ(picturesOf(saved.deck.id), 8);
    EXPECT_EQ(picturesOf(theirs.id), 20);
    EXPECT_EQ(DeckImport::read(library, {.paths = theirs.source.paths}, unwatched).stored.id, theirs.id);
}

TEST_F(Library, KeepsThePicturesOfADeckThatAnotherWindowHasDeleted) {
    const Deck mine = import(8);
    (void)library.remove(mine.id);
    const DeckLibrary::Saved saved = library.save(mine);
    EXPECT_THAT(saved.note, Mentions("Another window has deleted"));
    EXPECT_EQ(picturesOf(saved.deck.id), 8);
}

TEST_F(Library, StoresNothingOfASaveThatIsCancelled) {
    EXPECT_NE(library.save({.title = "x", .entries = twoWords}, [](int, int) { return false; }).error, "");
    EXPECT_THAT(folders(), IsEmpty());
}

TEST_F(Library, NumbersATitleThatIsTaken) {
    EXPECT_EQ(library.save({.title = "animals", .entries = twoWords}).deck.title, "animals 2");
}

TEST_F(Library, LeavesADeckThatItCannotLoadAloneAndSaysWhy) {
    writeFile(folder.filePath("decks/own-1/deck.json"), "{");
    writeFile(folder.filePath("decks/own-2/deck.json"), R"({"version":5})");
    writeFile(folder.filePath("decks/own-3/deck.json"),
              R"({"version":1,"title":"x","cards":[{"front":"a","back":"b"},{"front":"c","back":""}]})");
    library.tidy();
    EXPECT_THAT(library.list().decks, IsEmpty());
    EXPECT_THAT(library.list().notes,
                ElementsAre(Mentions("damaged"), Mentions("newer version"), Mentions("Card 2 needs")));
}

TEST_F(Library, RestoresBesideADeckThatItCannotLoad) {
    const Deck deck = import(2, import(3));
    const QString file =
        writeFile(folder.filePath("decks/" + deck.id.text() + "/deck.json"), R"({"version":5})");
    EXPECT_EQ(picturesOf(library.restore(library.kept().at(0)).deck.id), 3);
    EXPECT_EQ(readFile(file), R"({"version":5})");
}

TEST_F(Library, SaysWhyItCannotSave) {
    EXPECT_THAT(library.save({.title = "x", .entries = {words("a", "b")}}).error, Mentions("at least two"));
    writeFile(folder.filePath("decks"), "a file in the way");
    EXPECT_THAT(library.save({.title = "x", .entries = twoWords}).error, Mentions("cannot be saved"));
}

TEST_F(Library, FollowsNoKeyOrIdOutOfItsFolder) {
    for (const char* key : {"../a.jpg", "own-1/../../a.jpg", "/tmp/a.png", "giphy:1"})
        EXPECT_EQ(library.mediaPath(key), "") << key;
    for (const char* id : {"..", "own-1/..", "own-1\\.."})
        EXPECT_FALSE(DeckId(id).isOwn()) << id;
}

TEST_F(Library, ReadsFormatVersion1AndKeepsItsIdsThroughASave) {
    copyFolder(fixture("v1/decks"), folder.filePath("decks"));
    const Side photo = library.findByName("shapes").value().entries.first().front;
    EXPECT_EQ(photo.name, "blue square");
    EXPECT_FALSE(QImage(library.mediaPath(photo.picture)).isNull());

    Deck deck = library.findByName("plain").value();
    const Entry door = deck.entries.at(1);
    EXPECT_EQ(door.front.text + '=' + door.back.text, "door=Tür");
    EXPECT_EQ(deck.entries, library.load(deck.id).value().entries);
    deck.entries.first() = words("new", "neu");
    std::ranges::reverse(deck.entries);
    (void)library.save(deck);
    EXPECT_EQ(library.load(deck.id).value().entries.at(2), door);
    EXPECT_NE(library.load(deck.id).value().entries.last().id, EntryId{1}) << "the id of the entry that went";
}

TEST_F(Library, ReadsFormatVersion2) {
    const DeckLibrary stored(fixture("v2/decks"));
    const QList<Entry> entries = stored.findByName("every side").value().entries;
    const Side square{.name = "blue square", .picture = "own-5d0c2a9e41b7/square.jpg"};
    EXPECT_THAT(entries,
                ElementsAre(Entry{Side::ofText("door"), Side::ofText("Tür"), EntryId{0x9f3a00000000}},
                            Entry{square, square, EntryId{2}},
                            Entry{{"disc", "red disc", "own-5d0c2a9e41b7/disc.png"},
                                  {.name = "beep", .sound = "own-5d0c2a9e41b7/beep.wav"},
                                  EntryId{3}}));
    EXPECT_EQ(stored.findByName("every side").value().source.readOptions.separator,
              Separator{Separator::Semicolon});
}

} // namespace
} // namespace memorygame
