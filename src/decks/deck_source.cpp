#include "memorygame/decks/deck_source.h"

#include "memorygame/decks/picture_files.h"

#include <QCoreApplication>
#include <QDir>
#include <QTextStream>

namespace memorygame {
namespace {

struct Messages {
    Q_DECLARE_TR_FUNCTIONS(DeckSource)
};

Reading readListFile(const QString& path, std::optional<Separator> separator) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        return {.error = Messages::tr("%1 cannot be opened: %2.")
                             .arg(QDir::toNativeSeparators(path), file.errorString())};
    }
    const QByteArray bytes = file.read(maxListBytes + 1);
    return bytes.isEmpty() ? Reading{.error = Messages::tr("The file is empty.")}
                           : readWordList(bytes, separator);
}

QString oneLine(QString text) {
    return text.replace('\n', ' ');
}

} // namespace

bool DeckSource::isWordList() const {
    return paths.isEmpty() ||
           (paths.size() == 1 && !QFileInfo(paths[0]).isDir() && !hasPictureSuffix(paths[0]));
}

QStringList DeckSource::identity() const {
    QStringList canonical;
    for (const QString& path : paths)
        canonical.append(QFileInfo(path).canonicalFilePath());
    canonical.sort();
    return canonical;
}

QString DeckSource::suggestedTitle() const {
    if (paths.isEmpty())
        return Messages::tr("Pasted words");
    const QFileInfo first(QFileInfo(paths.first()).canonicalFilePath());
    const QString folder = first.isDir() ? first.fileName() : first.dir().dirName();
    const QString title = isWordList() ? first.completeBaseName() : folder;
    return title.isEmpty() ? Messages::tr("My cards") : title.simplified();
}

PictureReading DeckSource::read(const QString& folder, const Progress& progress, int fewest) const {
    PictureReading result;
    if (!isWordList())
        result = readPictures(paths, folder, progress);
    else if (paths.isEmpty())
        result.reading = readWordList(pastedText.toUtf8(), separator);
    else
        result.reading = readListFile(paths.first(), separator);

    Reading& reading = result.reading;
    if (reading.error.isEmpty() && reading.entries.size() < fewest) {
        const int count = static_cast<int>(reading.entries.size());
        reading.error = isWordList() ? Messages::tr("Found %n usable row(s).", nullptr, count)
                                     : Messages::tr("Found %n usable picture(s).", nullptr, count);
        reading.error += ' ' + Messages::tr("A deck needs at least two.");
    }
    return result;
}

int checkDeck(const DeckSource& source, QTextStream& out, QTextStream& err) {
    const auto [reading, sizes] = source.read({}, [](int, int) { return true; });
    for (qsizetype index = 0; index < reading.entries.size(); ++index) {
        const Entry& entry = reading.entries[index];
        out << oneLine(entry.front.name) << '\t';
        if (sizes.isEmpty())
            out << oneLine(entry.back.name) << '\n';
        else
            out << sizes[index].width() << 'x' << sizes[index].height() << '\n';
    }
    out.flush();
    for (const QString& note : reading.notes)
        err << oneLine(note) << '\n';
    if (reading.error.isEmpty())
        return 0;
    err << reading.error << '\n';
    return 1;
}

} // namespace memorygame
