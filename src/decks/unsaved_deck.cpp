#include "memorygame/decks/unsaved_deck.h"

#include "memorygame/platform/files.h"

#include <QDir>
#include <QUuid>

namespace memorygame {

UnsavedDeck::UnsavedDeck(const DeckLibrary& library, QString typist)
    : UnsavedDeck(library.folder(), "unsaved-" + QUuid::createUuid().toString(QUuid::Id128),
                  std::move(typist)) {}

UnsavedDeck::UnsavedDeck(QString library, QString name, QString typist)
    : m_library(std::move(library)), m_name(std::move(name)), m_typist(std::move(typist)),
      m_lock(path("lock")) {
    m_lock.setStaleLockTime(0); // it is stale only when its program has gone
}

QList<UnsavedDeck::Found> UnsavedDeck::allAbandoned(const DeckLibrary& library) {
    QList<Found> all;
    for (const QString& name : QDir(library.folder()).entryList({"unsaved-*"}, QDir::Dirs, QDir::Time)) {
        const std::shared_ptr<UnsavedDeck> keeper(new UnsavedDeck(library.folder(), name, {}));
        if (!keeper->m_lock.tryLock())
            continue;
        if (!QFile::exists(keeper->path("deck.json"))) // its program was killed at the first write
            keeper->remove();
        else if (const std::optional<Found> found = keeper->read())
            all.append({keeper, found->deck, found->typist});
    }
    return all;
}

std::optional<UnsavedDeck::Found> UnsavedDeck::findAbandoned(const DeckLibrary& library,
                                                             const QString& person) {
    for (const Found& found : allAbandoned(library)) {
        if ((found.typist == person || library.isShown(found.deck)) && !library.hides(found.deck.id))
            return found;
    }
    return std::nullopt;
}

/// Media of the stored deck stay in its folder. Other media are copied, because their folders are temporary.
QString UnsavedDeck::write(Deck deck) {
    const QMutexLocker lock(&m_writing);
    if (m_isRemoved)
        return {};
    if (!m_lock.isLocked()) {
        if (QString error = disk::makeFolder(path()); !error.isEmpty())
            return error;
        (void)m_lock.tryLock(); // if the lock cannot be written, the next write fails too
        if (QString error = disk::write(path("stored"), deck.id.text().toUtf8() + ' ' +
                                                            deck.revision.toHex() + ' ' + m_typist.toUtf8());
            !error.isEmpty()) {
            m_lock.unlock();
            return error;
        }
    }
    for (const MediaKey* key : deck.media()) {
        if (key->section('/', 0, 0) == deck.id.text() || QFile::exists(path(fileOf(*key))))
            continue;
        if (QString error = copyMedia(m_library, *key, path(fileOf(*key))); !error.isEmpty())
            return error;
    }
    return disk::write(path("deck.json"), deckToJson(deck));
}

std::optional<UnsavedDeck::Found> UnsavedDeck::read() const {
    std::optional<Deck> deck = unfinishedDeckFromJson(disk::read(path("deck.json")).bytes, {}).deck;
    if (!deck)
        return std::nullopt;
    const QByteArrayList stored = disk::read(path("stored")).bytes.split(' ');
    deck->id = DeckId(QString::fromUtf8(stored.value(0)));
    deck->revision = QByteArray::fromHex(stored.value(1));
    for (MediaKey* key : deck->media())
        *key = (QFile::exists(path(fileOf(*key))) ? m_name : deck->id.text()) + '/' + fileOf(*key);
    return Found{.deck = *deck, .typist = QString::fromUtf8(stored.value(2))};
}

void UnsavedDeck::remove() {
    const QMutexLocker lock(&m_writing);
    m_isRemoved = true;
    (void)disk::remove(path("deck.json")); // first, so that half a folder is never offered
    m_lock.unlock();
    QDir(path()).removeRecursively();
}

} // namespace memorygame
