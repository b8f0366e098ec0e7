#include "import/libraries.h"
#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/unsaved_deck.h"

namespace memorygame {
namespace {

using Kind = DeckImport::Kind;

class Identity : public Libraries {
protected:
    [[nodiscard]] QString list(const QByteArray& rows) const {
        return writeFile(folder.filePath("homework.csv"), rows);
    }

    /// As --export writes it, with no library.
    [[nodiscard]] QString exported(const QString& path, const QString& name,
                                   const std::optional<ReadOptions>& readOptions = {}) const {
        const DeckLibrary scratch(folder.filePath("scratch"));
        return share(read(path, scratch, readOptions).newDeck, name, scratch);
    }

    /// A deck of the teacher's as version 3 stored it, made from homework.csv.
    void storeOldDeck(const QString& rest) const {
        const QString path = QFileInfo(list(animals)).canonicalFilePath();
        writeFile(folder.filePath("teacher/own-3/deck.json"),
                  QString(R"({"version":3,"title":"old","sources":["%1"],%2})").arg(path, rest).toUtf8());
    }

    const QByteArray animals = "dgo,Hund\ncat,Katze\nowl,Eule\nfox,Fuchs\n";
    const QByteArray corrected = "dog,Hund\ncat,Katze\nowl,Eule\nfox,Fuchs\nbee,Biene\n";
};

TEST_F(Identity, NextWeeksWordsInTheSameFileAreAnotherDeckForBoth) {
    const Deck first = open(list(animals), teacher);
    const Deck received = open(share(first, "homework"), pupil);
    open(share(open(list("sun,Sonne\nmoon,Mond\ncat,Katze\nstar,Stern\n"), teacher), "homework"), pupil);
    EXPECT_EQ(teacher.list().decks.size() + pupil.list().decks.size(), 4);
    EXPECT_TRUE(teacher.isCurrent(first) && pupil.isCurrent(received));
}

TEST_F(Identity, ATypedNameMakesAnotherDeckForBothHoweverAlikeTheWords) {
    const Deck received = open(share(open(list(animals), teacher), "homework"), pupil);
    const Deck second = save(read(list(corrected), teacher).named("Week 2"), teacher);
    EXPECT_EQ(open(share(second, "homework"), pupil).title, "Week 2");
    EXPECT_TRUE(pupil.isCurrent(received));
    EXPECT_EQ(read(list(corrected), teacher).stored.id, second.id) << "the likest of the two";
}

TEST_F(Identity, HalfOfTheSmallerDeckMustBeInBoth) {
    open(list(animals), teacher);
    EXPECT_EQ(read(list("cat,Katze\nowl,Eule\na,b\nc,d\ne,f\ng,h\n"), teacher).kind, Kind::Update);
    EXPECT_EQ(read(list("cat,Katze\na,b\nc,d\n"), teacher).kind, Kind::NewDeck);
    EXPECT_EQ(read(writeFile(folder.filePath("elsewhere.csv"), animals), teacher).kind, Kind::NewDeck);
}

TEST_F(Identity, OtherColumnsOfOneFileAreAnotherDeckWithNoRecordInCommon) {
    const QString path = list("dog,Hund,chien\ncat,Katze,chat\nrose,Rose,rose\n");
    const Deck german = open(exported(path, "deck", ReadOptions{.columns = Columns{0, 1}}), pupil);
    const Deck french = open(exported(path, "deck", ReadOptions{.columns = Columns{0, 2}}), pupil);
    EXPECT_NE(french.id, german.id);
    EXPECT_EQ(textOf(pupil.load(german.id).value()), "dog=Hund cat=Katze rose=Rose");
}

TEST_F(Identity, OtherPhotosAtOnePathAreAnotherDeckThoughTheirNamesAreTheSame) {
    const QString stick = writePhotos(folder.filePath("DCIM"), 3);
    open(stick, teacher);
    open(exported(stick, "photos"), pupil);
    for (int number = 0; number < 3; ++number)
        writeFile(stick + QString("/photo_%1.png").arg(number), encoded(plainPicture(number + 10), "png"));
    EXPECT_EQ(read(stick, teacher).kind, Kind::NewDeck);
    EXPECT_EQ(read(exported(stick, "photos"), pupil).kind, Kind::NewDeck);
    open(fixture("shared-v3/one-family.memorydeck"), pupil);
    EXPECT_EQ(read(fixture("shared-v3/other-family.memorydeck"), pupil).kind, Kind::NewDeck);
}

TEST_F(Identity, AnOlderFileReplacesNothingButCanBeADeckOfItsOwn) {
    const QString first = share(open(list(animals), teacher), "first");
    const Deck newest = open(share(open(list(corrected), teacher), "corrected"), pupil);
    const DeckImport older = read(first, pupil);
    EXPECT_EQ(older.news(), "This file is older than “homework”, which stays as it is.");
    EXPECT_EQ(save(older.result(), pupil).revision, newest.revision);
    EXPECT_NE(save(older.newDeck, pupil).id, newest.id);
}

TEST_F(Identity, AChangeIsLaterThanTheLastThoughTheClockHasGoneBack) {
    Deck deck = open(list(animals), teacher);
    deck.edition.date = QDateTime::currentDateTimeUtc().addYears(9).toMSecsSinceEpoch();
    writeFile(folder.filePath("teacher/" + deck.id.text() + "/deck.json"), deckToJson(deck));
    open(share(deck, "first"), pupil);
    EXPECT_EQ(read(share(open(list(corrected), teacher), "corrected"), pupil).kind, Kind::Update);
}

TEST_F(Identity, AnEditedCopyIsADeckOfItsOwnAndAnUntouchedOneIsPassedOn) {
    const DeckLibrary friends(folder.filePath("friend"));
    Deck received = open(share(open(list(animals), teacher), "deck"), pupil);
    const Deck original = open(share(received, "deck", pupil), friends);
    received.entries.append(words("boo", "buh"));
    const QString edited = share(save(received, pupil), "deck", pupil);
    EXPECT_EQ(read(edited, teacher).kind, Kind::NewDeck);
    EXPECT_NE(open(edited, friends).id, original.id);

    const QString next = share(open(list(corrected), teacher), "next");
    EXPECT_EQ(open(next, friends).id, original.id);
    EXPECT_EQ(textOf(open(next, pupil)), "dog=Hund cat=Katze owl=Eule fox=Fuchs boo=buh bee=Biene");
}

TEST_F(Identity, OnesOwnFileIsNoSecondDeckAndTakesNothingFromTheFirst) {
    Deck deck = open(writePhotos(folder.filePath("Family"), 2), teacher);
    for (Entry& entry : deck.entries)
        entry.front.crop = entry.back.crop = {0, 0, 500, 500};
    deck = save(deck, teacher);
    EXPECT_EQ(read(share(deck, "deck"), teacher).kind, Kind::OwnFile);
    EXPECT_EQ(open(share(deck, "deck"), teacher).revision, deck.revision);

    const Deck words = open(list(animals), teacher);
    const Deck after = open(exported(list(corrected), "words"), teacher);
    EXPECT_EQ(after.id, words.id);
    EXPECT_EQ(after.source.paths, words.source.paths);
}

TEST_F(Identity, NamesAndCropsStayWhenPhotosAreAddedToTheFolder) {
    Deck deck = open(writePhotos(folder.filePath("Family"), 12), teacher);
    for (Entry& entry : deck.entries) {
        entry.front.name = "Oma";
        entry.front.crop = {0, 0, 500, 500};
        entry.back = entry.front;
    }
    deck = save(deck, teacher);
    const DeckImport import = read(writePhotos(folder.filePath("Family"), 14), teacher);
    EXPECT_EQ(import.news(), "Update of “Family”: 2 added.");
    EXPECT_THAT(save(import.result(), teacher).entries, testing::IsSupersetOf(deck.entries));
}

TEST_F(Identity, ACorrectedFileKeepsTheRecordOfAPhotoThatIsCroppedAnew) {
    Deck deck = open(writePhotos(folder.filePath("Family"), 3), teacher);
    const Deck before = open(share(deck, "monday"), pupil);
    for (Entry& entry : deck.entries)
        entry.front.crop = entry.back.crop = {0, 0, 500, 500};
    const Deck after = open(share(save(deck, teacher), "tuesday"), pupil);
    EXPECT_EQ(after.id, before.id);
    EXPECT_EQ(idsOf(after), idsOf(before));
    EXPECT_EQ(QImage(pupil.mediaPath(after.entries[0].front.picture)).width(), 20);
}

TEST_F(Identity, SwappedColumnsKeepEveryRecord) {
    const Deck before = open(list("dog,Hund\ncat,Katze\n"), teacher);
    const Deck after = open(list("Hund,dog\nKatze,cat\n"), teacher);
    EXPECT_EQ(textOf(after), "Hund=dog Katze=cat");
    EXPECT_TRUE(after.id == before.id && idsOf(after) == idsOf(before));
}

TEST_F(Identity, APairTypedOverAnotherDoesNotInheritItsRecord) {
    Deck deck = open(list(animals), teacher);
    const QList<EntryId> before = idsOf(deck);
    deck.entries[0].front = Side::ofText("dog");
    deck.entries[1].back = Side::ofText("chat");
    const QList<EntryId> after = idsOf(save(deck, teacher));
    EXPECT_TRUE(after[0] == before[0] && !before.contains(after[1]));
}

TEST_F(Identity, AnUpdateIsUndoneUnlessTheDeckHasChangedSince) {
    const Deck before = open(list(animals), teacher);
    const Deck after = open(list(corrected), teacher);
    EXPECT_EQ(teacher.undo(after).deck.entries, before.entries);
    EXPECT_THAT(teacher.kept(), testing::IsEmpty());
    EXPECT_THAT(teacher.undo(after).error, Mentions("has changed since"));
    EXPECT_EQ(read(list(corrected), teacher).update.summary(), "1 added, 1 corrected");
}

TEST_F(Identity, UndatedFilesUpdateInTheOrderInWhichTheyWereWritten) {
    const QString first = fixture("shared-v3/first.memorydeck");
    const QString second = fixture("shared-v3/corrected.memorydeck");
    const Deck before = open(first, pupil);
    const Deck after = open(second, pupil);
    EXPECT_EQ(textOf(after), "dog=Hund cat=Katze door=Tür house=Haus owl=Eule");
    EXPECT_TRUE(after.id == before.id && idsOf(after).first(4) == idsOf(before));
    EXPECT_EQ(read(first, pupil).kind, Kind::OlderFile);
    open(second, teacher);
    EXPECT_EQ(read(first, teacher).kind, Kind::OlderFile) << "though it has never been opened here";
}

TEST_F(Identity, ADeckOfVersionThreeKnowsAnUndatedFileThatItHasHad) {
    open(fixture("shared-v3/first.memorydeck"), pupil);
    const Deck deck = open(fixture("shared-v3/corrected.memorydeck"), pupil);
    for (const QFileInfo& file : QDir(folder.filePath("pupil/" + deck.id.text())).entryInfoList(QDir::Files))
        writeFile(file.filePath(), readFile(file.filePath()).replace("fileTime", "unknown"));
    EXPECT_EQ(read(fixture("shared-v3/first.memorydeck"), pupil).kind, Kind::OlderFile);
}

TEST_F(Identity, ADeckOfVersionThreeIsSharedUnderTheOriginThatItHad) {
    storeOldDeck(R"("cards":[{"id":"1","front":"dgo","back":"Hund"},{"id":"2","front":"cat","back":"Katze"},
                             {"id":"3","front":"elk","back":"Elch","outlivesSource":true}])");
    const Deck received = open(exported(list(animals), "deck"), pupil);
    const Deck after = open(list(corrected), teacher);
    EXPECT_EQ(textOf(after), "dog=Hund cat=Katze elk=Elch owl=Eule fox=Fuchs bee=Biene");
    EXPECT_EQ(after.entries[0].id, EntryId{1});
    EXPECT_EQ(open(share(after, "deck"), pupil).id, received.id);
}

TEST_F(Identity, ADeckThatWasEditedInVersionThreeLosesNoneOfIt) {
    storeOldDeck(R"("edited":true,"cards":[{"id":"1","front":"dog","back":"Hund"},
        {"id":"2","front":"cat","back":"die Katze"},{"id":"3","front":"owl","back":"Eule"},
        {"id":"4","front":"fox","back":"Fuchs"},{"id":"5","front":"bee","back":"Biene"},
        {"id":"6","front":"elk","back":"Elch"}])");
    EXPECT_EQ(textOf(open(list(animals + "bee,Biene\nsun,Sonne\n"), teacher)),
              "dog=Hund cat=die Katze owl=Eule fox=Fuchs bee=Biene elk=Elch sun=Sonne");
    EXPECT_EQ(textOf(open(list(animals.chopped(1) + "s\nbee,Biene\nsun,Sonne\n"), teacher)),
              "dog=Hund cat=die Katze owl=Eule fox=Fuchss bee=Biene elk=Elch sun=Sonne");
}

TEST_F(Identity, AnUndatedDeckThatIsPassedOnDoesNotUndoItsCorrection) {
    Deck old = open(fixture("shared-v3/first.memorydeck"), teacher);
    old.source.edition.fileTime = 0; // as version 3 stored it
    open(fixture("shared-v3/corrected.memorydeck"), pupil);
    EXPECT_EQ(read(share(old, "passed on"), pupil).kind, Kind::OlderFile);
}

TEST_F(Identity, ADeckOfVersionThreeTakesAnUndatedFileThatAddsCardsAndNotOneThatOnlyLacksThem) {
    const auto storeWithoutTime = [](const QString& name, const DeckLibrary& library) {
        Deck deck = read(fixture("shared-v3/" + name), library).newDeck;
        deck.source.edition.fileTime = 0;
        deck.edition.date =
            QDateTime({2030, 1, 1}, {0, 0}).toMSecsSinceEpoch(); // after both files, in any zone
        save(deck, library);
    };
    storeWithoutTime("corrected.memorydeck", pupil);
    EXPECT_EQ(read(fixture("shared-v3/first.memorydeck"), pupil).kind, Kind::OlderFile);
    storeWithoutTime("first.memorydeck", teacher);
    EXPECT_EQ(read(fixture("shared-v3/corrected.memorydeck"), teacher).kind, Kind::Update);
}

TEST_F(Identity, PhotosThatAreNamedAndCroppedAtOnceStillUpdateTheirDeck) {
    Deck deck = open(writePhotos(folder.filePath("Family"), 3), teacher);
    const Deck before = open(share(deck, "monday"), pupil);
    for (Entry& entry : deck.entries)
        entry.front = entry.back = {.name = "Oma", .picture = entry.front.picture, .crop = {0, 0, 500, 500}};
    const Deck after = open(share(save(deck, teacher), "tuesday"), pupil);
    EXPECT_EQ(after.id, before.id);
    EXPECT_EQ(textOf(after), "Oma=Oma Oma=Oma Oma=Oma");
}

TEST_F(Identity, ASideThatManyCardsShareCarriesNoRecordToAnotherWord) {
    Deck deck = open(list("Hund,der\nTisch,der\nHand,die\nTür,die\n"), teacher);
    const QList<EntryId> before = idsOf(deck);
    deck = open(list("Mund,der\nTisch,der\nHand,die\nTür,die\n"), teacher);
    deck.entries[2].front = Side::ofText("Wand");
    const QList<EntryId> after = idsOf(save(deck, teacher));
    EXPECT_FALSE(before.contains(after[0]) || before.contains(after[2]));
}

TEST_F(Identity, ACorrectionReachesACardWhoseOtherSideWasReworded) {
    Deck deck = open(list(animals), teacher);
    deck.entries[0].back = Side::ofText("der Hund");
    deck.entries[1].back = Side::ofText("chat");
    save(deck, teacher);
    EXPECT_EQ(textOf(open(list("dog,Hund\npussy,Katze\nowl,Eule\nfox,Fuchs\n"), teacher)),
              "dog=der Hund cat=chat pussy=Katze owl=Eule fox=Fuchs");
}

TEST_F(Identity, NewCardsAreTurnedLikeADeckWhoseSidesWereSwapped) {
    Deck deck = open(list(animals), teacher);
    std::ranges::transform(deck.entries, deck.entries.begin(), &Entry::swapped);
    save(deck, teacher);
    EXPECT_EQ(textOf(open(list(corrected), teacher)), "Hund=dog Katze=cat Eule=owl Fuchs=fox Biene=bee");
}

TEST_F(Identity, LastWeeksChoiceOfColumnsDoesNotReadWhatThisWeeksWorkbookHides) {
    const QString path = writeFile(folder.filePath("week.ods"), "a,b,c\nd,e,f\n");
    save(read(path, teacher, ReadOptions{.columns = Columns{0, 2}}).result(), teacher);
    writeFile(path, readFile(fixture("workbooks/hidden-cells.ods")));
    EXPECT_EQ(textOf(read(path, teacher).result()), "dog=Hund door=Tür");
    save(read(path, teacher, ReadOptions{.columns = Columns{0, 2}}).result(), teacher);
    EXPECT_EQ(textOf(read(path, teacher).result()), "dog=late door=away") << "chosen for this one";
}

TEST_F(Identity, ADeckTakenAsNewIsForThePersonWhoseDeckItWouldHaveUpdated) {
    Deck deck = open(list(animals), teacher);
    deck.owner = "anna";
    save(deck, teacher);
    EXPECT_EQ(read(list(corrected), teacher).named("Week 2").owner, "anna");
}

TEST(DeckFile, OpensVersionFourWhole) {
    const QTemporaryDir folder;
    copyFolder(fixture("v4/decks"), folder.path());
    const DeckLibrary library(folder.path());
    const Deck deck = library.findByName("version four").value();
    EXPECT_EQ(textOf(deck), "dog=Hund cat=Katze door=die Tür owl=Eule");
    EXPECT_EQ(deck.owner, "first");
    EXPECT_EQ(deck.edition, (Edition{QString(40, '4'), 1'798'545'600'000}));
    EXPECT_EQ(deck.source, (Provenance{{"/media/stick/week.memorydeck"},
                                       {.readsHidden = true},
                                       {QString(40, '5'), 1'796'113'800'000},
                                       {.frontLanguage = "en"},
                                       {{words("dog", "Hund", 1), EntryId{1}},
                                        {words("cat", "Katze", 11), EntryId{2}},
                                        {words("door", "Tür", 12), EntryId{3}},
                                        {words("house", "Haus", 13), EntryId::None}}}));
    EXPECT_EQ(deckFromJson(deckToJson(deck), deck.id).deck.value().source, deck.source);
    EXPECT_EQ(textOf(UnsavedDeck::findAbandoned(library, "first").value().deck), "sun=");
}

} // namespace
} // namespace memorygame
