#include "memorygame/decks/deck_folder.h"

#include "memorygame/media/built_in_sounds.h"
#include "memorygame/platform/files.h"

#include <QCryptographicHash>
#include <QDir>
#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace memorygame {
namespace {

QByteArray revisionOf(const QByteArray& json) {
    return QCryptographicHash::hash(json, QCryptographicHash::Blake2b_160);
}

/// Release 1.0 stored empty pictures on a full disk. Reading their source again mends them.
bool isWhole(const QString& path) {
    return QFileInfo(path).size() > 0;
}

} // namespace

bool DeckFolder::holdsDeck() const {
    return QFile::exists(deckFile());
}

LoadedDeck DeckFolder::load(const QString& file) const {
    const disk::Contents contents = disk::read(file);
    if (!contents.error.isEmpty())
        return {.problem = contents.error + '.'};
    LoadedDeck loaded = deckFromJson(contents.bytes, m_id);
    if (!loaded.deck)
        return loaded;
    loaded.deck->revision = revisionOf(contents.bytes);
    Edition& edition = loaded.deck->edition; // which a deck from before version 4 may lack
    if (edition.origin.isEmpty())
        edition.origin = originOf(m_id);
    if (!edition.isDated())
        edition.date = QFileInfo(file).lastModified().toMSecsSinceEpoch();
    return loaded;
}

QByteArray DeckFolder::revision() const {
    const disk::Contents contents = disk::read(deckFile());
    return contents.error.isEmpty() ? revisionOf(contents.bytes) : QByteArray();
}

bool DeckFolder::hasMediaOf(Deck deck) const {
    return std::ranges::all_of(deck.media(),
                               [this](const MediaKey* key) { return isWhole(mediaPathIn(m_library, *key)); });
}

QString DeckFolder::store(Deck& deck) const {
    deck.id = m_id;
    QStringList added;
    QString error = disk::makeFolder(path());
    if (error.isEmpty())
        error = takeMedia(deck, added);
    const QByteArray json = deckToJson(deck);
    if (error.isEmpty())
        error = disk::replaceAndKeep(deckFile(), json);
    if (error.isEmpty()) {
        deck.revision = revisionOf(json);
        return {};
    }
    for (const QString& file : std::as_const(added))
        (void)disk::remove(file);
    QDir().rmdir(path()); // if that leaves it empty
    return error;
}

/// The files are copied rather than moved, so that a failed save can be tried again.
QString DeckFolder::takeMedia(Deck& deck, QStringList& added) const {
    for (MediaKey* key : deck.media()) {
        const MediaKey from = std::exchange(*key, m_id.text() + '/' + fileOf(*key));
        const QString to = mediaPathIn(m_library, *key);
        if (from == *key || isWhole(to))
            continue;
        if (QString error = copyMedia(m_library, from, to); !error.isEmpty())
            return error;
        added.append(to);
    }
    return {};
}

void DeckFolder::removeUnused() const {
    QDir folder(path());
    QSet<MediaKey> used;
    for (const QString& version : folder.entryList({"deck.json*"}, QDir::Files)) {
        std::optional<Deck> deck = load(folder.filePath(version)).deck;
        if (!deck) // so there is no telling what it needs
            return;
        for (const MediaKey* key : deck->media())
            used.insert(*key);
    }
    for (const QString& name : folder.entryList(QDir::Files)) {
        if (const MediaKey key = m_id.text() + '/' + name;
            !used.contains(key) && !mediaPathIn(m_library, key).isEmpty())
            (void)disk::remove(folder.filePath(name));
    }
    QDir().rmdir(path()); // if that leaves it empty
}

void DeckFolder::removeForGood() const {
    if (disk::remove(deckFile()).isEmpty())
        QDir(path()).removeRecursively();
}

void DeckFolder::tidy() const {
    const bool abandoned = !holdsDeck() && keptVersions().isEmpty() &&
                           QFileInfo(path()).lastModified() < QDateTime::currentDateTimeUtc().addDays(-1);
    disk::removeOldDrafts(path());
    if (disk::removeExpiredVersions(deckFile()) || abandoned)
        removeUnused();
}

QString copyMedia(const QString& library, const MediaKey& key, const QString& path) {
    const std::optional<Clip> builtIn = builtInSound(key);
    return builtIn ? disk::write(path, builtIn->toWav()) : disk::copy(mediaPathIn(library, key), path);
}

QString mediaPathIn(const QString& library, const MediaKey& key) {
    static const QRegularExpression shape(R"(\A[\w-]+/\w+\.(jpg|png|wav|mp3|ogg|flac|m4a)\z)");
    return shape.match(key).hasMatch() ? library + '/' + key : QString();
}

} // namespace memorygame
