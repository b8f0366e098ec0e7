#include "import/libraries.h"
#include "memorygame/moving/backup.h"
#include "memorygame/storage/history_file.h"
#include "memorygame/storage/practice_log.h"
#include "memorygame/storage/saved_game_file.h"
#include "memorygame/storage/settings.h"

namespace memorygame {
namespace {

class Backup : public Libraries {
protected:
    [[nodiscard]] Locations home(const QString& name) const {
        return {folder.filePath(name + "/config/settings.ini"), folder.filePath(name + "/data")};
    }

    /// Every released format at once: three people, their games, settings and practice, and decks with
    /// pictures.
    [[nodiscard]] People lived(const QString& name) const {
        const Locations first = home(name);
        for (const char* version : {"v1", "v2", "people-v1", "practice-v1", "journey-v1", "class-v1"})
            copyFolder(fixture(version), first.dataFolder);
        writeFile(first.settingsFile, readFile(fixture("v1/settings.ini")));
        change(first, [](Settings& settings) { settings.giphyKey = "secret-key"; });
        const DeckLibrary library(first.decksFolder());
        const DeckImport photos = read(writePhotos(folder.filePath("Family"), 3), library);
        Deck deck = photos.result();
        deck.owner = "0a1b2c3d4e5f";
        save(deck, library);
        return People(first);
    }

    static void change(const Locations& person, const std::function<void(Settings&)>& change) {
        Settings settings = readSettings(person.settingsFile);
        change(settings);
        EXPECT_EQ(writeSettings(person.settingsFile, readSettings(person.settingsFile), settings), "");
    }

    Arrival move(const People& from, const People& to) const { // NOLINT(modernize-use-nodiscard)
        EXPECT_EQ(writeBackup(from, file).error, "");
        const Arrival arrival = addBackup(to, file);
        EXPECT_EQ(arrival.error, "");
        return arrival;
    }

    /// All that a home holds, without what only makes sense on one computer.
    [[nodiscard]] static QStringList contentsOf(const People& people) {
        QStringList all{"playing: " + people.current().name};
        QHash<QString, QString> nameOf;
        for (const Person& person : people.present()) {
            const Locations own = people.locationsOf(person);
            nameOf.insert(person.id, person.name);
            QVariantMap settings = valuesOf(readSettings(own.settingsFile));
            settings.remove("giphy/key");
            all << person.name + person.emoji << QDebug::toString(settings) << readFile(own.historyFile())
                << SavedGameFile(own.savedGameFile()).read().value_or(GameRecord()).id;
            all << readFile(own.journeyFile());
            for (const DeckFiles& files : {DeckFiles{own.practiceFolder()}, DeckFiles{own.classFolder()}}) {
                for (const QString& deck : files.decks())
                    all << deck + readFile(files.fileOf(deck));
            }
        }
        const DeckLibrary library(people.decksFolder());
        for (const DeckSummary& summary : library.list().decks) {
            Deck deck = library.load(summary.id).value();
            deck.owner = nameOf.value(deck.owner);
            all << deck.id.text() + deckToJson(deck);
            for (const MediaKey* key : deck.media())
                all << readFile(library.mediaPath(*key)).toHex();
        }
        return all;
    }

    static void rename(const People& people, const QString& title, const QString& front) {
        const DeckLibrary library(people.decksFolder());
        Deck deck = library.findByName(title).value();
        deck.entries[0].front.name = front;
        save(deck, library);
    }

    [[nodiscard]] static QStringList firstNames(const People& people, const QString& title) {
        QStringList names;
        for (const Deck& deck : DeckLibrary(people.decksFolder()).find([&](const Deck& one) {
                 return one.title.startsWith(title);
             }))
            names.append(deck.entries[0].front.name);
        names.sort();
        return names;
    }

    QString file = folder.filePath("all.memorybackup");
};

TEST_F(Backup, MovesEverythingToAnEmptyHomeAndBack) {
    const People old = lived("old");
    const People fresh(home("new"));
    const QStringList before = contentsOf(old);
    const Arrival arrival = move(old, fresh);
    EXPECT_EQ(arrival.people, old.present().size());
    EXPECT_EQ(arrival.decks, 4);
    EXPECT_GT(arrival.games, 0);
    EXPECT_EQ(contentsOf(fresh), before);
    EXPECT_EQ(readSettings(home("new").settingsFile).giphyKey, "");

    const Arrival back = move(fresh, old);
    EXPECT_EQ(back.people + back.decks + back.games, 0);
    EXPECT_EQ(contentsOf(old), before);
    EXPECT_EQ(readSettings(home("old").settingsFile).giphyKey, "secret-key");
}

TEST_F(Backup, HoldsNoKeyAndNothingOfThoseWhoWereRemoved) {
    const People old = lived("old");
    ASSERT_EQ(old.remove(old.present().last()), "");
    ASSERT_EQ(writeBackup(old, file).error, "");
    const auto archive = qobject_cast<ZipFiles*>(loadPlugin(PluginId::Zip).object)->open(file).archive;
    QByteArray all;
    for (qint64 index = 0; index < archive->fileCount(); ++index)
        all += archive->file(index).name.toUtf8() + archive->open(index)().bytes;
    EXPECT_TRUE(all.contains("backup.json"));
    for (const char* hidden : {"secret-key", "Family", "0a1b2c3d4e5f"})
        EXPECT_FALSE(all.contains(hidden)) << hidden;
}

TEST_F(Backup, BringsWhatWasDoneSinceAndKeepsWhatWasDoneHere) {
    const People old = lived("old");
    const People fresh(home("new"));
    move(old, fresh);
    const auto missed = [](const Locations& person) { return PracticeLog(person).read("food").of(1).misses; };
    PracticeLog(home("old")).add("food", {1, 2'460'000, 2});
    PracticeLog(home("new")).add("food", {1, 2'460'003, 2});
    change(home("old"), [](Settings& settings) { settings.volume = 30; });
    change(home("new"),
           [](Settings& settings) { std::tie(settings.volume, settings.coordinates) = std::pair(50, true); });
    rename(fresh, "Family", "Oma");
    for (int times = 0; times < 2; ++times) {
        move(fresh, old);
        EXPECT_EQ(missed(home("old")), 2);
        EXPECT_EQ(firstNames(old, "Family"), QStringList{"Oma"});
        EXPECT_EQ(readSettings(home("old").settingsFile).volume, 30);
        EXPECT_TRUE(readSettings(home("old").settingsFile).coordinates);
    }
}

TEST_F(Backup, KeepsBothVersionsOfADeckThatWasChangedOnBothComputers) {
    const People old = lived("old");
    const People fresh(home("new"));
    move(old, fresh);
    rename(old, "Family", "Opa");
    rename(fresh, "Family", "Oma");
    EXPECT_THAT(move(fresh, old).notes, Mentions("both versions are kept"));
    for (int times = 0; times < 2; ++times) {
        move(old, fresh);
        move(fresh, old);
        EXPECT_EQ(firstNames(old, "Family"), (QStringList{"Oma", "Opa"}));
        EXPECT_EQ(firstNames(fresh, "Family"), (QStringList{"Oma", "Opa"}));
    }
}

TEST_F(Backup, DoesNotMixUpTheFirstPeopleOfTwoComputers) {
    const People other(home("other"));
    Person own = other.current();
    own.name = "Ravi";
    ASSERT_EQ(other.save(own), "");
    PracticeLog(home("other")).add("food", {1, 2'460'000, {}});
    const People old = lived("old");
    move(old, other);
    EXPECT_EQ(namesOf(other.present()), QStringList{"Ravi"} + namesOf(old.present()));
    EXPECT_EQ(other.current().name, "Ravi");
    EXPECT_EQ(readFile(home("other").historyFile()), "");
}

TEST_F(Backup, KnowsPeopleWhoHaveBeenRenamed) {
    const People old = lived("old");
    const People fresh(home("new"));
    move(old, fresh);
    QList<Person> people = fresh.present();
    people.last().name = std::exchange(people.first().name, "Granny");
    ASSERT_EQ(fresh.save(people.first()) + fresh.save(people.last()), "");
    for (const Arrival& arrival : {move(fresh, old), move(old, fresh)})
        EXPECT_EQ(arrival.people + arrival.games, 0);
}

TEST_F(Backup, KeepsApartTwoOfOneNameWhoHaveBothPlayed) {
    const People other(home("other"));
    Person namesake = other.newcomer();
    namesake.name = "Zoë";
    ASSERT_EQ(other.save(namesake), "");
    PracticeLog(other.locationsOf(namesake)).add("food", {1, 2'460'000, {}});
    move(lived("old"), other);
    EXPECT_THAT(namesOf(other.present()), testing::IsSupersetOf({"Zoë", "Zoë 2"}));
    EXPECT_EQ(DeckLibrary(other.decksFolder()).findByName("Family").value().owner, "0a1b2c3d4e5f");
}

TEST_F(Backup, BringsTheWayToPlayOfSomeoneWithNoNameOrGame) {
    change(home("new"), [](Settings& settings) { settings.access.switches = 1; });
    const People old = lived("old");
    EXPECT_EQ(move(People(home("new")), old).people, 1);
    EXPECT_EQ(readSettings(old.locationsOf(old.present().last()).settingsFile).access.switches, 1);
}

TEST_F(Backup, UndoesNeitherASettingNorPrivacy) {
    const People old = lived("old");
    const People fresh(home("new"));
    const auto giveTo = [](const People& people, const QString& owner) {
        Deck deck = DeckLibrary(people.decksFolder()).findByName("Family").value();
        deck.owner = owner;
        save(deck, DeckLibrary(people.decksFolder()));
    };
    change(home("old"), [](Settings& settings) { settings.locked = true; });
    giveTo(old, {});
    move(old, fresh);
    change(home("new"), [](Settings& settings) { settings.locked = false; });
    giveTo(fresh, "0a1b2c3d4e5f");
    rename(old, "Family", "Opa");
    move(old, fresh);
    EXPECT_FALSE(readSettings(home("new").settingsFile).locked);
    const auto isFamily = [](const Deck& deck) { return deck.title.startsWith("Family"); };
    EXPECT_THAT(
        DeckLibrary(fresh.decksFolder()).find(isFamily),
        testing::AllOf(testing::SizeIs(2), testing::Each(testing::Field(&Deck::owner, "0a1b2c3d4e5f"))));
}

TEST_F(Backup, BringsTheRestIfAPictureIsDamaged) {
    ASSERT_EQ(writeBackup(lived("old"), file).error, "");
    QByteArray bytes = readFile(file);
    const qsizetype inPicture = bytes.indexOf(".jpg") + 100;
    bytes[inPicture] = static_cast<char>(~bytes[inPicture]);
    const Arrival arrival = addBackup(People(home("new")), writeFile(file, bytes));
    EXPECT_EQ(arrival.error, "");
    EXPECT_THAT(arrival.notes, Mentions("lacks a picture"));
    EXPECT_EQ(arrival.decks, 4);
    EXPECT_GT(arrival.games, 0);
}

TEST_F(Backup, AListThatHasMovedTooStillUpdatesItsDeck) {
    const QByteArray rows = "owl,Eule\nfox,Fuchs\n";
    const Deck deck = open(writeFile(folder.filePath("there/a.csv"), rows), teacher);
    const QString moved = writeFile(folder.filePath("here/a.csv"), rows + "bee,Biene\n");
    EXPECT_EQ(read(moved, teacher).kind, DeckImport::Kind::NewDeck);
    ASSERT_TRUE(QDir(folder.filePath("there")).removeRecursively());
    EXPECT_EQ(open(moved, teacher).id, deck.id);
}

TEST_F(Backup, OpensVersionOneWhole) {
    const People fresh(home("new"));
    const Arrival arrival = addBackup(fresh, fixture("backup-v1/all.memorybackup"));
    EXPECT_EQ(arrival.error, "");
    EXPECT_EQ(namesOf(fresh.present()), namesOf(lived("old").present()));
    EXPECT_EQ(arrival.decks, 4);
    EXPECT_EQ(readFile(home("new").historyFile()), readFile(fixture("v1/history.jsonl")));
}

TEST_F(Backup, WritesNothingWhereAFileTellsItTo) {
    const QByteArray contents =
        R"({"version": 1, "people": [{"id": "../../x", "name": "Eve", "practice": ["../y"]}],
                                    "decks": [{"id": "own-../../z"}]})";
    ASSERT_EQ(writeZip(file, {{"backup.json", contents}, {"x/history.jsonl", "a\n"}, {"x/y.jsonl", "a\n"}},
                       unwatched),
              "");
    const People fresh(home("deep/er/new"));
    EXPECT_THAT(addBackup(fresh, file).notes, Mentions("was left out"));
    for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
        EXPECT_THAT(files.next(), testing::AnyOf(Mentions("new/data/people/"), testing::Eq(file)));
    ASSERT_EQ(writeZip(file, {{"backup.json", R"({"version": 2})"}}, unwatched), "");
    EXPECT_THAT(addBackup(fresh, file).error, Mentions("newer version"));
}

} // namespace
} // namespace memorygame
