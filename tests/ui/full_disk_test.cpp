// Everything that stores something runs out of room at each of its writes in turn, through the real window.

#include "memorygame/storage/class_log.h"
#include "support/full_disk.h"
#include "support/pictures.h"
#include "support/window_test.h"

#include <QClipboard>
#include <QComboBox>
#include <QDirIterator>
#include <QLineEdit>

#ifdef Q_OS_LINUX

namespace memorygame {
namespace {

class DiskFills : public WindowTest {
protected:
    struct Operation {
        /// Goes up to the last press, while there is room.
        std::function<void()> prepare;
        std::function<void()> act;
        /// What the player does once there is room again. Without it, `act`.
        std::function<void()> retry;
        std::function<bool()> isStored;
    };

    void runOutAtEachWrite(const Operation& operation) {
        int failures = 0;
        for (int writes = 0; !HasFailure(); ++writes) {
            SCOPED_TRACE("room for " + std::to_string(writes) + " writes");
            makeProfile();
            operation.prepare();
            if (session)
                finishWork();
            const QStringList before = everything();
            {
                const FullDisk full(folder.path(), writes);
                operation.act();
                finishWork();
            }
            EXPECT_THAT(everything(), testing::IsSupersetOf(before));
            if (!operation.isStored()) {
                ++failures;
                EXPECT_THAT(labels(), Mentions("No space left on device"));
                (operation.retry ? operation.retry : operation.act)();
                finishWork();
            }
            EXPECT_TRUE(operation.isStored());
            quit();
            EXPECT_THAT(everything(), testing::IsSupersetOf(before));
            EXPECT_THAT(litter(), testing::IsEmpty());
            if (!FullDisk::hasRefused())
                break;
        }
        EXPECT_GT(failures, 0);
    }

    [[nodiscard]] qsizetype entriesOf(const QString& title) const {
        return library.findByName(title).value_or(Deck()).entries.size();
    }
    [[nodiscard]] QString vocabulary() const { return folder.filePath("vocab.csv"); }
    [[nodiscard]] QString family() const { return folder.filePath("Family"); }

    void openScores() {
        start();
        choose("Scores");
    }

    void retryImport() const {
        if (button("Try again"))
            press("Try again");
        finishWork();
        press(button("Update and play") ? "Update and play" : "Save and play");
    }

private:
    void makeProfile() {
        quit();
        for (const QString& part : {locations.dataFolder, family()})
            QDir(part).removeRecursively();
        writeFile(locations.settingsFile, "[General]\nblankMatched=true\n");
        writeFile(locations.historyFile(),
                  readFile(fixture("v1/history.jsonl")) + "a line from the future\n");
        writeFile(locations.savedGameFile(), readFile(fixture("v1/saved-game.json")));
        storeDeck(writeFile(vocabulary(), "dog,Hund\ncat,Katze\n"));
        storeDeck(writePhotos(family(), 2));
    }

    /// One line for each thing that opens, or that can be restored.
    [[nodiscard]] QStringList everything() const {
        QStringList things{QString("blank: %1").arg(readSettings(locations.settingsFile).blankMatched)};
        for (QDirIterator files(locations.dataFolder, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QFileInfo file = files.nextFileInfo();
            if (file.fileName().startsWith("deck.json"))
                things << cardsIn(file);
            else if (file.fileName() == "person.json")
                things << file.dir().dirName();
            else if (file.fileName().startsWith("history.jsonl") || file.suffix() == "json")
                things << gamesIn(file);
        }
        things.removeDuplicates();
        return things;
    }

    [[nodiscard]] QStringList cardsIn(const QFileInfo& file) const {
        QStringList lines;
        const Deck deck =
            deckFromJson(readFile(file.filePath()), DeckId(file.dir().dirName())).deck.value_or(Deck());
        for (const Entry& entry : deck.entries) {
            const bool opens =
                !entry.hasPicture() || !QImage(library.mediaPath(entry.front.picture)).isNull();
            EXPECT_TRUE(opens) << entry.front.name.toStdString();
            lines.append(deck.title + ": " + entry.front.name + '=' + entry.back.name);
        }
        return lines;
    }

    [[nodiscard]] static QStringList gamesIn(const QFileInfo& file) {
        QStringList lines;
        for (const QByteArray& line : readFile(file.filePath()).trimmed().split('\n')) {
            const auto record = recordFromJson(line).record;
            for (std::size_t flip = 0; record && flip < record->flips.size(); ++flip)
                lines.append(QString("deal %1, flip %2").arg(record->deal).arg(flip));
            if (!record)
                lines.append(line);
        }
        return lines;
    }

    [[nodiscard]] QStringList litter() const {
        QStringList found;
        for (QDirIterator all(folder.path(), QDir::AllEntries | QDir::NoDotAndDotDot,
                              QDirIterator::Subdirectories);
             all.hasNext();) {
            const QFileInfo file = all.nextFileInfo();
            const bool holdsNoDeck = file.isDir() && file.fileName().startsWith("own-") &&
                                     QDir(file.filePath()).entryList({"deck.json*"}).isEmpty();
            if (holdsNoDeck || file.fileName().contains(QRegularExpression("staging|draft|lock")))
                found.append(file.fileName());
        }
        return found;
    }
};

TEST_F(DiskFills, WhileImportingWords) {
    const QString list = writeFile(folder.filePath("new.csv"), "a,b\nc,d\n");
    runOutAtEachWrite({.prepare = [] {},
                       .act = [&] { start({list}); },
                       .retry = [&] { retryImport(); },
                       .isStored = [&] { return entriesOf("new") == 2; }});
}

TEST_F(DiskFills, WhileReadingAndSavingPhotos) {
    const QString photos = writePhotos(folder.filePath("Holiday"), 3);
    runOutAtEachWrite({.prepare = [] {},
                       .act = [&] { start({photos}); },
                       .retry = [&] { retryImport(); },
                       .isStored = [&] { return entriesOf("Holiday") == 3; }});
}

TEST_F(DiskFills, WhileUpdatingWords) {
    runOutAtEachWrite({.prepare = [&] { writeFile(vocabulary(), "dog,Hund\nowl,Eule\nfox,Fuchs\n"); },
                       .act = [&] { start({vocabulary()}); },
                       .retry = [&] { retryImport(); },
                       .isStored = [&] { return entriesOf("vocab") == 3; }});
}

TEST_F(DiskFills, WhileUpdatingPhotos) {
    runOutAtEachWrite({.prepare = [&] { writePhotos(family(), 4); },
                       .act = [&] { start({family()}); },
                       .retry = [&] { retryImport(); },
                       .isStored = [&] { return entriesOf("Family") == 4; }});
}

TEST_F(DiskFills, WhileEditing) {
    const auto rename = [&] {
        start();
        select("vocab");
        press("Edit deck…");
        field<QLineEdit>("Deck name:")->setText("German");
    };
    runOutAtEachWrite({.prepare = rename,
                       .act = [&] { press("Save"); },
                       .isStored = [&] { return entriesOf("German") == 2; }});
}

TEST_F(DiskFills, WhilePastingResults) {
    DeckId deck;
    const auto prepare = [&] {
        deck =
            storeDeck(writeFile(folder.filePath("week.csv"), "el perro,dog\nel gato,cat\nla luna,moon\n")).id;
        QGuiApplication::clipboard()->setText(readFile(fixture("results-v1/three.txt")));
        start();
    };
    runOutAtEachWrite({.prepare = prepare,
                       .act = [&] { key(Qt::Key_V, Qt::ControlModifier); },
                       .isStored = [&] { return ClassLog(locations, deck.text()).read().size() == 3; }});
}

TEST_F(DiskFills, WhileDeleting) {
    const auto prepare = [&] {
        start();
        select("Family");
    };
    const auto remove = [&] {
        press("Delete deck…");
        press("Delete");
    };
    runOutAtEachWrite(
        {.prepare = prepare, .act = remove, .isStored = [&] { return entriesOf("Family") == 0; }});
}

TEST_F(DiskFills, WhileRestoringADeck) {
    const auto prepare = [&] {
        storeDeck(writePhotos(family(), 3));
        start();
        choose("Restore");
    };
    runOutAtEachWrite({.prepare = prepare,
                       .act = [&] { press("Restore"); },
                       .isStored = [&] { return entriesOf("Family") == 2; }});
}

TEST_F(DiskFills, WhileClearingScores) {
    const auto clear = [&] {
        press("Clear all…");
        press("Clear");
    };
    const auto isCleared = [&] { return readFile(locations.historyFile()) == "a line from the future\n"; };
    runOutAtEachWrite({.prepare = [&] { openScores(); }, .act = clear, .isStored = isCleared});
}

TEST_F(DiskFills, WhileRestoringScores) {
    const auto prepare = [&] {
        EXPECT_EQ(HistoryFile(locations.historyFile()).clear(), "");
        openScores();
        press("Restore…");
    };
    runOutAtEachWrite({.prepare = prepare,
                       .act = [&] { press("Restore"); },
                       .isStored = [&] { return history().size() == 3; }});
}

TEST_F(DiskFills, WhileSavingAGame) {
    runOutAtEachWrite({.prepare = [&] { start(); },
                       .act = [&] { turn(12); },
                       .retry = [&] { endWait(); },
                       .isStored = [&] { return savedGame().flips.size() == 4; }});
}

TEST_F(DiskFills, WhileReplacingAGame) {
    const auto again = [&] {
        press("Undo");
        press("New game");
    };
    runOutAtEachWrite({.prepare = [&] { start(); },
                       .act = [&] { press("New game"); },
                       .retry = again,
                       .isStored = [&] { return !QFile::exists(locations.savedGameFile()); }});
}

TEST_F(DiskFills, WhileFinishingAGame) {
    const auto allButTheLastFlip = [&] {
        start({"--groups", "2"});
        match(0);
        turn(group(1)[0]);
    };
    runOutAtEachWrite({.prepare = allButTheLastFlip,
                       .act = [&] { turn(group(1)[1]); },
                       .retry = [&] { start(); },
                       .isStored = [&] { return history().size() == 4; }});
}

TEST_F(DiskFills, WhileAddingAPerson) {
    const auto prepare = [&] {
        start();
        pick("With", "Add a person");
    };
    runOutAtEachWrite({.prepare = prepare,
                       .act = [&] { press("Add"); },
                       .isStored = [&] { return People(locations).present().size() == 2; }});
}

TEST_F(DiskFills, WhileRemovingAPerson) {
    const auto prepare = [&] {
        start({"--profile", "Ben"});
        choose("Remove a person");
        field<QComboBox>("Person:")->setCurrentText("Ben");
    };
    runOutAtEachWrite({.prepare = prepare,
                       .act = [&] { press("Remove"); },
                       .isStored = [&] { return People(locations).removed().size() == 1; }});
}

TEST_F(DiskFills, WhileWinningASticker) {
    runOutAtEachWrite(
        {.prepare =
             [&] {
                 start({"--mode", "journey"});
                 turn(0);
             },
         .act = [&] { solve(); },
         .retry =
             [&] {
                 press("Keep going");
                 turn(0);
             },
         .isStored = [&] { return JourneyLog(locations).read().size() == 1 && history().size() == 4; }});
}

TEST_F(DiskFills, WhileChangingASetting) {
    runOutAtEachWrite(
        {.prepare = [&] { start(); },
         .act = [&] { choose("Dark theme"); },
         .isStored = [&] { return readSettings(locations.settingsFile).theme == ThemeChoice::Dark; }});
}

} // namespace
} // namespace memorygame
#endif
