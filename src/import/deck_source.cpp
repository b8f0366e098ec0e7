#include "memorygame/import/deck_source.h"

#include "memorygame/platform/text.h"

#include <QDir>

namespace memorygame {

QStringList DeckSource::identity() const {
    QStringList canonical;
    for (const QString& path : paths)
        canonical.append(QFileInfo(path).canonicalFilePath());
    canonical.sort();
    return canonical;
}

QString DeckSource::suggestedTitle() const {
    if (paths.isEmpty())
        return Text::tr("Pasted words");
    const QFileInfo first(QFileInfo(paths.first()).canonicalFilePath());
    const QString folder = first.isDir() ? first.fileName() : first.dir().dirName();
    const QString title =
        (paths.size() == 1 && first.isFile() ? first.completeBaseName() : folder).simplified();
    return title.isEmpty() ? Text::tr("My cards") : title;
}

QString DeckSource::specialFileProblem() const {
    for (const QString& path : paths) {
        if (const QFileInfo file(path); file.exists() && !file.isFile() && !file.isDir())
            return Text::tr("%1 is not a regular file or a folder.").arg(QDir::toNativeSeparators(path));
    }
    return {};
}

} // namespace memorygame
