#include "memorygame/decks/shared_deck.h"

#include "memorygame/decks/archives.h"
#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/import/package.h"
#include "memorygame/decks/plugins.h"
#include "memorygame/sound/built_in_sounds.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>
#include <QFileInfo>
#include <QSet>
#include <QSysInfo>

namespace memorygame {
namespace {

struct SharedDeckText {
    Q_DECLARE_TR_FUNCTIONS(SharedDeck)
};

QByteArray digestOf(const QString& text) {
    return QCryptographicHash::hash(text.toUtf8(), QCryptographicHash::Blake2b_160).toHex();
}

/// A deck that is read from files gets the same origin whether it is shared from them or from the library.
QString originOf(const Deck& deck) {
    if (!deck.origin.isEmpty())
        return deck.origin;
    return digestOf(deck.sources.isEmpty()
                        ? deck.id.text()
                        : QSysInfo::machineUniqueId() + deck.sources.join('\n') + '\n' + deck.table.sheet);
}

ZipFiles::Part partFor(const MediaKey& key, const DeckLibrary& library) {
    if (const std::optional<Clip> builtIn = builtInSound(key))
        return {.name = fileOf(key), .bytes = builtIn->toWav()};
    return {.name = fileOf(key), .path = library.mediaPath(key)};
}

} // namespace

QString writeSharedDeck(Deck deck, const DeckLibrary& library, const QString& path,
                        const Progress& progress) {
    const Plugin plugin = loadPlugin(PluginId::Zip);
    const auto* zip = qobject_cast<ZipFiles*>(plugin.object);
    if (!zip)
        return plugin.problem;

    QList<ZipFiles::Part> parts;
    QSet<QString> names;
    qint64 size = 0;
    for (Entry& entry : deck.entries) {
        entry.outlivesSource = false;
        if (entry.id == EntryId::None) // from its contents, so that it is the same after rows have moved
            entry.id = EntryId{
                digestOf(entry.front.name + '\t' + entry.back.name).left(15).toULongLong(nullptr, 16)};
        for (const MediaKey& key :
             {entry.front.picture, entry.front.sound, entry.back.picture, entry.back.sound}) {
            if (key.isEmpty() || names.contains(fileOf(key)))
                continue;
            names.insert(fileOf(key));
            parts.append(partFor(key, library));
            if (parts.last().bytes.isEmpty() && !QFileInfo::exists(parts.last().path))
                return SharedDeckText::tr("The deck cannot be shared: a picture or sound of “%1” has gone.")
                    .arg(entry.front.name);
            size += QFileInfo(parts.last().path).size();
        }
    }
    assignEntryIds(deck.entries, 0);
    parts.prepend(
        {"deck.json",
         deckToJson(
             {.title = deck.title, .entries = deck.entries, .about = deck.about, .origin = originOf(deck)})});
    if (size + parts.first().bytes.size() > Package::maxBytes || parts.size() > Package::maxFiles)
        return SharedDeckText::tr("The deck is too large to share: a file may hold 1 GB, in 50,000 parts.");
    const QString cause = zip->write(path, parts, progress);
    return cause.isEmpty()
               ? QString()
               : SharedDeckText::tr("%1 cannot be written: %2.").arg(QDir::toNativeSeparators(path), cause);
}

} // namespace memorygame
