#include "import/libraries.h"
#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/media_store.h"
#include "memorygame/decks/sounds.h"
#include "memorygame/decks/zip_files.h"
#include "memorygame/import/importer.h"
#include "memorygame/media/picture_reader.h"

#include <QRandomGenerator>
#include <QRegularExpression>
#include <QTemporaryDir>

namespace memorygame {
namespace {

class Sharing : public Libraries {
protected:
    /// With what each picture shows and each sound plays in place of its key.
    static QList<Entry> contentsOf(Deck deck, const DeckLibrary& library) {
        for (Entry& entry : deck.entries) {
            entry.id = EntryId::None;
            for (Side* side : {&entry.front, &entry.back}) {
                const QImage whole =
                    side->picture.isEmpty() ? QImage() : QImage(library.mediaPath(side->picture));
                const QImage shown = whole.copy(side->cropOf(whole.size()));
                if (!side->picture.isEmpty())
                    side->picture = QString("%1 %2 %3")
                                        .arg(shown.width())
                                        .arg(shown.height())
                                        .arg((shown.pixelColor(9, 9).hue() + 3) % 360 / 7);
                if (!side->sound.isEmpty())
                    side->sound = loadSound(library, side->sound).clip.toWav().toHex();
                side->crop = {};
            }
        }
        return deck.entries;
    }

    [[nodiscard]] static QHash<QString, QByteArray> filesIn(const QString& path) {
        const auto archive = qobject_cast<ZipFiles*>(loadPlugin(PluginId::Zip).object)->open(path).archive;
        QHash<QString, QByteArray> files;
        for (qint64 index = 0; index < archive->fileCount(); ++index) {
            QByteArray& bytes = files[archive->file(index).name];
            const Archive::Pieces next = archive->open(index);
            for (Archive::Piece piece = next(); !piece.bytes.isEmpty(); piece = next())
                bytes += piece.bytes;
            EXPECT_EQ(bytes.size(), archive->file(index).size);
        }
        return files;
    }

    static Side randomSide(QRandomGenerator& random, const MediaStore& store, int number) {
        const QStringList pieces{"dog", "ß", "图", "كتاب", "🌵", "\"", "\\", "\n", "<b>", "../", ","};
        const int parts = random.bounded(1, 8);
        Side side{.name = pieces[random.bounded(11)] + pieces[random.bounded(11)] + QString::number(number)};
        if ((parts & 1) != 0 || !loadPlugin(PluginId::Audio).object)
            side.text = random.bounded(2) == 0 ? side.name : pieces[random.bounded(11)];
        QImage picture = plainPicture(random.bounded(50)).convertToFormat(QImage::Format_ARGB32);
        picture.setPixel(0, 0, random.bounded(2) == 0 ? 0 : 0xFF123456);
        if ((parts & 2) != 0) {
            side.picture = store.addPicture(encoded(picture, "png")).key;
            side.crop = random.bounded(2) == 0 ? QRect() : QRect(random.bounded(500), 0, 500, 400);
        }
        if ((parts & 4) != 0 && loadPlugin(PluginId::Audio).object)
            side.sound = store.addSound(shortSound(random.bounded(50))).key;
        side.style = static_cast<Side::Style>(random.bounded(3));
        return side;
    }
};

TEST_F(Sharing, AnyDeckComesBackTheSame) {
    QRandomGenerator random(1);
    const DeckLibrary::Staging staging = teacher.makeStagingFolder();
    const MediaStore store(staging.folder->path());
    for (int round = 0; round < 40; ++round) {
        Deck deck{.title = QString("Deck “%1”/").arg(round),
                  .about = {"de", round % 2 == 0 ? "pt" : "", QString(round % 3, u'©')}};
        for (int count = random.bounded(2, 7); count > 0; --count) {
            const Side front = randomSide(random, store, count);
            deck.entries.append({front, random.bounded(3) == 0 ? front : randomSide(random, store, count)});
        }
        const Deck sent = teacher.save(deck).deck;
        const Deck got = open(share(sent, "deck"), pupil);
        ASSERT_EQ(contentsOf(got, pupil), contentsOf(sent, teacher)) << round;
        ASSERT_TRUE(got.title == deck.title && got.about == deck.about) << round;
    }
    EXPECT_EQ(pupil.list().decks.size(), 40);
}

TEST_F(Sharing, ACorrectedFileUpdatesTheDeckWhereverItIsPutAndKeepsItsIds) {
    Deck deck = open(writePhotos(folder.filePath("Family"), 4), teacher);
    const Deck before = open(share(deck, "monday"), pupil);
    deck.entries[0].front.name = deck.entries[0].back.name = "Oma";
    deck.entries.removeAt(1);
    std::ranges::reverse(deck.entries);
    const Deck after = open(share(teacher.save(deck).deck, "tuesday"), pupil);
    EXPECT_EQ(after.id, before.id);
    ASSERT_EQ(after.entries.size(), 3);
    EXPECT_TRUE(after.entries[2].id == before.entries[0].id && after.entries[0].id == before.entries[3].id);
}

TEST_F(Sharing, AListThatIsSharedWithoutBeingStoredKeepsItsIdsToo) {
    const auto send = [&](const QByteArray& rows, const QString& name) {
        const QString list = writeFile(folder.filePath("week.csv"), rows);
        return open(share(DeckImport::read(teacher, {.paths = {list}}, unwatched).result(), name), pupil);
    };
    const Deck before = send("dgo,Hund\ncat,Katze\n", "one");
    const Deck after = send("owl,Eule\ncat,Katze\ndog,Hund\n", "two");
    EXPECT_EQ(after.id, before.id);
    EXPECT_TRUE(after.entries[2].id == before.entries[0].id && after.entries[1].id == before.entries[1].id);
}

TEST_F(Sharing, AnotherDeckUnderTheSameNameReplacesNothing) {
    for (const char* rows : {"a,b\nc,d\n", "e,f\ng,h\n"})
        open(share(open(writeFile(folder.filePath(rows[0] + QString("/Unit 1.csv")), rows), teacher), "deck"),
             pupil);
    EXPECT_EQ(pupil.list().decks.size(), 2);
}

TEST_F(Sharing, EachSheetOfAWorkbookIsADeckOfItsOwn) {
    for (const char* sheet : {"", "Numbers", "words"}) {
        const DeckSource source{.paths = {fixture("workbooks/lesson.xlsx")},
                                .readOptions = ReadOptions{.sheet = sheet}};
        open(share(teacher.save(DeckImport::read(teacher, source, unwatched).result()).deck, "deck"), pupil);
    }
    EXPECT_EQ(teacher.list().decks.size(), 2);
    EXPECT_EQ(pupil.list().decks.size(), 2);
}

TEST_F(Sharing, OverAPrivateFileLeavesItPrivate) {
    const Deck deck = open(writeFile(folder.filePath("week.csv"), "a,b\nc,d\n"), teacher);
    const QString path = share(deck, "deck");
    QFile::setPermissions(path, QFile::ReadOwner | QFile::WriteOwner);
    const QFile::Permissions before = QFile::permissions(path);
    EXPECT_EQ(QFile::permissions(share(deck, "deck")), before);
}

TEST_F(Sharing, TheFileSaysNothingOfWhereTheDeckCameFromWhoseItIsOrWhatWasRemoved) {
    Deck deck =
        open(writeFile(folder.filePath("secret folder/week.csv"), "a,b\nc,d\nsecret,geheim\n"), teacher);
    deck.entries.removeLast();
    deck.owner = "secret";
    const QString path = share(save(deck, teacher), "deck");
    const QString origin = readSource({{.paths = {path}}}).edition.origin;
    EXPECT_TRUE(origin.contains(QRegularExpression("^[0-9a-f]{40}$"))) << origin.toStdString();
    const QByteArray json = filesIn(path)["deck.json"];
    EXPECT_TRUE(json.contains("week") && !json.contains("secret") && !json.contains("own-"));
}

TEST_F(Sharing, WhatWasCroppedAwayStaysAtHome) {
    QImage photo = plainPicture(0, {64, 32});
    for (int y = 0; y < photo.height(); ++y) {
        for (int x = 48; x < photo.width(); ++x)
            photo.setPixelColor(x, y, Qt::blue);
    }
    writeFile(folder.filePath("Family/a.png"), encoded(photo, "png"));
    Deck deck = open(writePhotos(folder.filePath("Family"), 1), teacher);
    deck.entries[0].front.crop = deck.entries[0].back.crop = {0, 0, 500, 1000};
    const QHash<QString, QByteArray> files = filesIn(share(save(deck, teacher), "deck"));
    ASSERT_EQ(files.size(), 3);
    for (const QByteArray& bytes : files) {
        const QImage picture = QImage::fromData(bytes);
        for (int x = 0; x < picture.width(); ++x)
            EXPECT_LT(picture.pixelColor(x, 9).blue(), 20);
    }
}

TEST_F(Sharing, ASoundLeavesWithoutItsTagsAndWithoutWhatIsNeverPlayed) {
    if (!loadPlugin(PluginId::Audio).object)
        GTEST_SKIP() << "built without sound";
    const QByteArray tag =
        QByteArray::fromHex("49443303 0000 00000015 54504531 0000000b 0000 00") + "Oma's flat";
    writeFile(folder.filePath("Family/photo_0.mp3"), tag + readFile(fixture("sounds/450.mp3")));
    writeFile(folder.filePath("Family/photo_1.ogg"), readFile(fixture("sounds/31-seconds.ogg")));
    const QString path = share(open(writePhotos(folder.filePath("Family"), 2), teacher), "deck");
    for (const QByteArray& bytes : filesIn(path))
        EXPECT_FALSE(bytes.contains("Oma's flat") || bytes.contains("vorbis"));
    const Deck got = open(path, pupil);
    EXPECT_GT(loadSound(pupil, got.entries[0].front.sound).clip.peak(), 0.1);
    const LoadedSound cut = loadSound(pupil, got.entries[1].front.sound);
    EXPECT_TRUE(cut.clip.seconds() == 30 && !cut.isCut);
}

TEST_F(Sharing, ASoundThatCannotBeDecodedNeverLeavesAndIsNamed) {
    writeFile(folder.filePath("Family/photo_1.ogg"), "OggS" + QByteArray(99, 'x'));
    const Deck deck = open(writePhotos(folder.filePath("Family"), 2), teacher);
    const SharingResult shared = writeSharedDeck(deck, teacher, folder.filePath("deck"));
    if (!loadPlugin(PluginId::Audio).object) {
        EXPECT_THAT(shared.error, Mentions("because of “photo 1”"));
        return;
    }
    EXPECT_THAT(shared.notes, testing::ElementsAre(Mentions("The sound of “photo 1” was left out.")));
    EXPECT_EQ(filesIn(folder.filePath("deck")).size(), 3);
}

TEST_F(Sharing, WhatAWorkbookHidesIsLeftOutWithANote) {
    for (const auto& [name, cards] : {std::pair("hidden-column.xlsx", "dog=Hund cat=Katze door=Tür"),
                                      {"hidden-sheet.ods", "dog=Hund cat=Katze"},
                                      {"filtered-rows.xlsx", "door=Tür house=Haus"},
                                      {"hidden-cells.ods", "dog=Hund door=Tür"}}) {
        const DeckImport import = read(fixture("workbooks/") + name, teacher);
        EXPECT_EQ(textOf(import.newDeck), cards);
        EXPECT_THAT(import.reading.notes,
                    testing::AllOf(testing::Not(testing::IsEmpty()), testing::Each(Mentions("hidden"))));
    }
}

TEST_F(Sharing, WhatAWorkbookHidesIsReadIfItIsChosen) {
    const auto cardsWith = [&](const ReadOptions& choice) {
        return textOf(read(fixture("workbooks/hidden-cells.ods"), teacher, choice).newDeck);
    };
    EXPECT_EQ(cardsWith({.columns = Columns{0, 2}}), "dog=late door=away");
    EXPECT_EQ(cardsWith({.columns = Columns{0, 3}, .readsHidden = true}),
              "dog=Hund cat=Katze owl=Eule door=Tür");
}

TEST_F(Sharing, ACancelledExportLeavesTheOldFile) {
    const Deck deck = open(writePhotos(folder.filePath("Family"), 4), teacher);
    const QString path = writeFile(folder.filePath("out/deck.memorydeck"), "old");
    EXPECT_THAT(writeSharedDeck(deck, teacher, path, [](int, int) { return false; }).error,
                Mentions("cancel"));
    EXPECT_EQ(readFile(path), "old");
    EXPECT_EQ(QDir(folder.filePath("out")).entryList(QDir::Files).size(), 1);
}

TEST(DeckFile, OpensVersionThreeWhole) {
    const Deck deck = DeckLibrary(fixture("v3/decks")).findByName("version three").value();
    EXPECT_EQ(deck.about, (DeckAbout{"en", "de", "Drawn for the tests"}));
    EXPECT_EQ(deck.source.readOptions, (ReadOptions{.sheet = "Unit 3",
                                                    .separator = Separator{Separator::Text, "//"},
                                                    .header = false,
                                                    .columns = Columns{2, 0},
                                                    .removesHtml = true}));
    EXPECT_EQ(deck.entries[0].front.style, Side::Style::Emoji);
    const Side& cropped = deck.entries[1].front;
    EXPECT_EQ(cropped.cropOf({40, 20}), QRect(10, 0, 20, 20));
    EXPECT_EQ(Side::fromNotation(cropped.notation(), cropped.name), cropped);
    EXPECT_EQ(deckFromJson(deckToJson(deck), deck.id).deck.value().source.readOptions,
              deck.source.readOptions);
}

Picture sample(const QString& name) {
    return readPicture(readFile(fixture("pictures/" + name)));
}

TEST(Picture, IsUprightWhereverItsOrientationIsKeptAndKeepsItsColours) {
    for (const char* name : {"adobe-rot6.jpg", "png-exif6.png", "webp-exif6.webp", "xmp-before-exif6.jpg"})
        EXPECT_EQ(sample(name).image.size(), QSize(200, 400)) << name;
    const QColor red = sample("adobe-rot6.jpg").image.pixelColor(100, 50);
    EXPECT_LE(std::abs(red.red() - 200) + std::abs(red.green() - 60) + std::abs(red.blue() - 50), 9);
    EXPECT_EQ(sample("scan.tiff").fullSize, QSize(40, 30));
    EXPECT_EQ(sample("svg-large-viewbox.svg").image.pixelColor(230, 230), QColor("navy"));
}

TEST(Picture, SaysWhatItCannotShowAsItShould) {
    EXPECT_THAT(sample("cmyk.jpg").problem, Mentions("CMYK"));
    EXPECT_FALSE(sample("cmyk.jpg").image.isNull());
    for (const char* name : {"svg-clip.svg", "svg-nested.svg"})
        EXPECT_THAT(sample(name).problem, Mentions("cannot be drawn"));
}

TEST(Picture, TakesTheSoundThatIsNamedLikeItWithoutBecomingAnother) {
    const QTemporaryDir folder;
    const DeckLibrary library(folder.filePath("library"));
    const DeckSource source{.paths = {writePhotos(folder.filePath("Family"), 2)}};
    const Deck before = library.save(DeckImport::read(library, source, unwatched).result()).deck;
    writeFile(folder.filePath("Family/Photo_0.WAV"), shortSound(1));
    writeFile(folder.filePath("Family/photo_1.mp3"), QByteArray(99, 'x'));
    writeFile(folder.filePath("Family/song.ogg"), "");
    const DeckImport import = DeckImport::read(library, source, unwatched);
    EXPECT_EQ(import.update.missingPictures, 0);
    EXPECT_THAT(import.reading.notes,
                testing::ElementsAre(Mentions("photo_1.mp3 was skipped: it is not a WAV"),
                                     Mentions("song.ogg was skipped: no picture")));
    const Deck after = library.save(import.result()).deck;
    EXPECT_EQ(after.entries[0].id, before.entries[0].id);
    EXPECT_EQ(readFile(library.mediaPath(after.entries[0].back.sound)), shortSound(1));
}

} // namespace
} // namespace memorygame
