#include "memorygame/import/picture_files.h"

#include "memorygame/decks/deck.h"
#include "memorygame/platform/text.h"

#include <QDir>

#include <algorithm>

namespace memorygame {
namespace {

bool isClutter(const QFileInfo& file) {
    static const QStringList names{"thumbs.db",  "ehthumbs.db",  "desktop.ini",
                                   "picasa.ini", "icon\r",       "__macosx",
                                   "@eadir",     "$recycle.bin", "system volume information"};
    static const QStringList sidecars{"xmp", "aae", "thm"};
    return file.fileName().startsWith('.') || file.fileName().startsWith("~$") ||
           names.contains(file.fileName().toLower()) || sidecars.contains(file.suffix().toLower());
}

} // namespace

bool hasPictureSuffix(const QString& path) {
    static const QStringList suffixes{"jpg",  "jpeg", "jpe",  "jfif", "png",  "gif", "bmp",
                                      "webp", "svg",  "heic", "heif", "avif", "tif", "tiff"};
    return suffixes.contains(QFileInfo(path).suffix().toLower());
}

QString spokenName(const QString& path) {
    const QFileInfo file(path);
    const QString name = file.completeBaseName().replace('_', ' ').simplified();
    return shortName(name.isEmpty() ? file.fileName() : name);
}

QString tooManyPicturesProblem() {
    return Text::tr("There are more than 2,000 pictures. Choose fewer.");
}

PictureFiles findPictureFiles(const QStringList& paths, qsizetype limit, const Progress& progress) {
    PictureFiles found;
    QFileInfoList waiting; // the next one last
    for (const QString& path : paths)
        waiting.prepend(QFileInfo(path));
    while (!waiting.isEmpty() && found.pictures.size() <= limit && progress(0, 0)) {
        const QFileInfo next = waiting.takeLast();
        if (!next.isDir()) {
            (hasPictureSuffix(next.filePath()) ? found.pictures : found.others).append(next.filePath());
            continue;
        }
        QFileInfoList inside = QDir(next.filePath())
                                   .entryInfoList(QDir::AllEntries | QDir::System | QDir::NoDotAndDotDot,
                                                  QDir::Name | QDir::IgnoreCase | QDir::DirsLast);
        // A link to a folder could lead round in a circle.
        inside.removeIf(
            [](const QFileInfo& file) { return isClutter(file) || (file.isDir() && file.isSymLink()); });
        std::ranges::reverse(inside);
        waiting.append(inside);
    }
    return found;
}

} // namespace memorygame
