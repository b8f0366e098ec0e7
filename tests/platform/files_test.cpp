#include "memorygame/platform/background.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/kept_versions.h"
#include "support/full_disk.h"
#include "support/text.h"

#include <QSemaphore>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_LINUX
#include <sys/stat.h>
#endif

namespace memorygame {
namespace {

using testing::ElementsAre;

class Disk : public testing::Test {
protected:
    [[nodiscard]] QStringList files() const { return QDir(folder.path()).entryList(QDir::Files); }

    QTemporaryDir folder;
    const QString path = folder.filePath("file");
};

TEST_F(Disk, KeepsEachVersionThatIsReplacedOrRemovedNewestFirst) {
    for (const char* text : {"one", "two", "three"})
        EXPECT_EQ(disk::replaceAndKeep(path, text), "");
    EXPECT_EQ(disk::removeAndKeep(path), "");
    QByteArrayList kept;
    for (const disk::KeptVersion& version : disk::keptVersions(path))
        kept.append(readFile(version.path));
    EXPECT_THAT(kept, ElementsAre("three", "two", "one"));
    EXPECT_FALSE(QFile::exists(path));
}

TEST_F(Disk, RemovesAKeptVersionOnlyAfterThirtyDays) {
    const QString young = writeFile(keptName(path, 60, 29), "");
    writeFile(keptName(path, 62, 31), "");
    EXPECT_TRUE(disk::removeExpiredVersions(path));
    EXPECT_THAT(files(), ElementsAre(QFileInfo(young).fileName()));
}

TEST_F(Disk, TheLastVersionComesFirstThoughTheClockHasGoneBack) {
    writeFile(keptName(path, -400), "first");
    writeFile(path, "second");
    EXPECT_EQ(disk::removeAndKeep(path), "");
    EXPECT_EQ(readFile(disk::keptVersions(path).first().path), "second");
}

TEST_F(Disk, CancelsWorkWhoseOwnerHasGoneWithoutWaitingForIt) {
    QSemaphore ownerHasGone;
    bool wanted = true;
    bool answered = false;
    {
        QObject owner;
        const auto work = [&](const Progress& progress) {
            ownerHasGone.acquire();
            return wanted = progress(1, 2);
        };
        whenDone(inBackground(work), &owner, [&](bool) { answered = true; });
    }
    ownerHasGone.release();
    QThreadPool::globalInstance()->waitForDone();
    QCoreApplication::processEvents();
    EXPECT_FALSE(wanted || answered);
}

TEST_F(Disk, TakesALongPathInAnyScript) {
    const QString file = folder.filePath(QString("/Größe 记忆 ذاكرة пара").repeated(20).mid(1) + ".json");
    EXPECT_EQ(disk::replaceAndKeep(file, "one"), "");
    EXPECT_EQ(disk::replaceAndKeep(file, "two"), "");
    EXPECT_EQ(disk::appendLine(file + 'l', "line\n"), "");
    EXPECT_EQ(disk::read(file).bytes, "two");
    EXPECT_EQ(disk::read(disk::keptVersions(file).value(0).path).bytes, "one");
    EXPECT_EQ(disk::remove(file), "");
    EXPECT_FALSE(QFile::exists(file));
}

#ifdef Q_OS_WIN
TEST_F(Disk, WaitsForAFileThatAnotherProgramHasOpen) {
    using Change = QString (*)(const QString&);
    for (const Change change : std::initializer_list<Change>{
             [](const QString& file) { return disk::write(file, "new"); },
             [](const QString& file) { return disk::removeAndKeep(file); }, disk::remove}) {
        QFile scanner(writeFile(path, "old"));
        ASSERT_TRUE(scanner.open(QIODevice::ReadOnly));
        const auto changed = inBackground([&](const Progress&) { return change(path); });
        QTest::qSleep(200);
        EXPECT_FALSE(changed.isFinished());
        scanner.close();
        EXPECT_EQ(changed.result(), "");
        EXPECT_NE(readFile(path), "old");
    }
}

TEST_F(Disk, LeavesAFileWholeThatAnotherProgramKeepsOpen) {
    QFile scanner(writeFile(path, "old"));
    ASSERT_TRUE(scanner.open(QIODevice::ReadOnly));
    EXPECT_NE(disk::write(path, "new"), "");
    EXPECT_EQ(readFile(path), "old");
    EXPECT_THAT(files(), ElementsAre("file"));
}
#endif

#ifdef Q_OS_LINUX
TEST_F(Disk, LeavesAFileWholeAndNamesTheCauseWhenItFills) {
    writeFile(path, "old");
    for (const auto change :
         {+[](const QString& file) { return disk::write(file, "something new"); },
          +[](const QString& file) { return disk::appendLine(file, "something new"); },
          +[](const QString& file) { return disk::replaceAndKeep(file, "something new"); }}) {
        const FullDisk full(folder.path(), 0);
        EXPECT_THAT(change(path), Mentions("No space left"));
        EXPECT_EQ(readFile(path), "old");
        EXPECT_THAT(files(), ElementsAre("file"));
    }
}

TEST_F(Disk, WritesThroughALinkAndKeepsPermissions) {
    QFile::setPermissions(writeFile(folder.filePath("real"), "old"), QFile::ReadOwner | QFile::WriteOwner);
    ASSERT_TRUE(QFile::link(folder.filePath("real"), path));
    EXPECT_EQ(disk::write(path, "new"), "");
    EXPECT_EQ(readFile(folder.filePath("real")), "new");
    EXPECT_FALSE(QFile::permissions(path).testFlag(QFile::ReadOther));
}

TEST_F(Disk, NeitherWaitsForAPipeNorReplacesIt) {
    ASSERT_EQ(mkfifo(qPrintable(path), 0600), 0);
    for (const QString& error : {disk::read(path).error, disk::write(path, "x"), disk::appendLine(path, "x")})
        EXPECT_THAT(error, Mentions("not a regular file"));
}
#endif

} // namespace
} // namespace memorygame
