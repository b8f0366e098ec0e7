#include "fuzz/loose_archive.h"
#include "memorygame/moving/backup_reader.h"

#include <QDir>
#include <QTemporaryDir>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    using namespace memorygame;
    const QTemporaryDir folder;
    const People people({folder.filePath("home/settings.ini"), folder.filePath("home")});
    const LooseArchive archive(QByteArray(data, static_cast<qsizetype>(size)));
    const ImportJob job;
    Package package(archive, job);
    (void)BackupReader(package, people).add();
    const bool wroteElsewhere = !QDir(folder.path())
                                     .entryList(QDir::AllEntries | QDir::NoDotAndDotDot)
                                     .join(QString())
                                     .remove("home")
                                     .isEmpty();
    if (wroteElsewhere || !DeckLibrary(people.decksFolder()).list().notes.isEmpty())
        std::abort();
    return 0;
}
