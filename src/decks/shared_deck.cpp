#include "memorygame/decks/shared_deck.h"

#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/shared_media.h"
#include "memorygame/decks/zip_files.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QDateTime>
#include <QFileInfo>

namespace memorygame {
namespace {

/// Drops the source and the owner. A deck that is passed on unchanged keeps the sender's edition.
Deck asShared(const Deck& deck) {
    Deck shared{.title = deck.title,
                .entries = deck.entries,
                .about = deck.about,
                .edition = deck.edition,
                .opening = deck.opening};
    if (deck.isAsReceived()) {
        shared.edition = deck.source.edition;
        for (qsizetype index = 0; index < shared.entries.size(); ++index)
            shared.entries[index].id = deck.source.entries[index].entry.id;
    } else if (!shared.edition.isDated()) { // it is built in, or has never been saved
        shared.edition = {deck.edition.origin.isEmpty() ? originOf(deck.id) : deck.edition.origin,
                          QDateTime::currentMSecsSinceEpoch()};
    }
    assignEntryIds(shared.entries, 0);
    return shared;
}

} // namespace

SharingResult writeSharedDeck(const Deck& deck, const DeckLibrary& library, const QString& path,
                              const Progress& progress) {
    Deck shared = asShared(deck);
    SharedMedia media(library);
    for (qsizetype index = 0; index < shared.entries.size(); ++index) {
        Entry& entry = shared.entries[index];
        if (!progress(static_cast<int>(index), static_cast<int>(shared.entries.size())))
            return {Text::tr("Sharing was cancelled.")};
        if (const QString problem = media.take(entry); !problem.isEmpty())
            return {problem};
        if (media.bytes() > Archive::maxBytes)
            break;
    }
    QList<ZipFiles::Part> parts{{"deck.json", deckToJson(shared)}};
    for (const QString& file : media.files())
        parts.append({.name = QFileInfo(file).fileName(), .path = file});
    if (media.bytes() + parts.first().bytes.size() > Archive::maxBytes || parts.size() > Archive::maxFiles)
        return {Text::tr("The deck is too large to share: a file may hold 1 GB, in 50,000 parts.")};
    const QString error = writeZip(path, parts, progress);
    return {error, error.isEmpty() ? media.notes() : QStringList()};
}

QString writeZip(const QString& path, const QList<ZipFiles::Part>& parts, const Progress& progress) {
    const Plugin plugin = loadPlugin(PluginId::Zip);
    const auto* zip = qobject_cast<ZipFiles*>(plugin.object);
    if (!zip)
        return plugin.problem;
    return disk::cannotWrite(path, disk::replace(path, [&](const QString& draft) {
                                 QString error = zip->write(draft, parts, progress);
                                 if (QFile::exists(path)) // which may have been made private
                                     QFile::setPermissions(draft, QFile::permissions(path));
                                 return error;
                             }));
}

} // namespace memorygame
