#include "memorygame/decks/shared_deck.h"

#include "memorygame/decks/deck_file.h"
#include "memorygame/decks/media_store.h"
#include "memorygame/decks/sounds.h"
#include "memorygame/decks/zip_files.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/plugins.h"
#include "memorygame/platform/text.h"

#include <QDateTime>
#include <QFileInfo>
#include <QHash>
#include <QImage>
#include <QTemporaryDir>

namespace memorygame {
namespace {

/// The pictures and sounds of a deck that leaves this computer. Each holds only what its card shows or
/// plays: a picture is cut to its crop, and a sound is written anew from the samples that are played.
class SharedMedia {
public:
    explicit SharedMedia(DeckLibrary library) : m_library(std::move(library)) {}

    /// Points the side at shareable files, and returns why that failed, or nothing. A sound that cannot be
    /// decoded is left out, with a note.
    [[nodiscard]] QString take(Side& side) {
        if (!m_folder.isValid() && !(side.crop.isNull() && side.sound.isEmpty()))
            return Text::tr("There is no room to work in: %1.").arg(m_folder.errorString());
        const QString problem = side.picture.isEmpty() ? QString() : takePicture(side);
        return side.sound.isEmpty() || !problem.isEmpty() ? problem : takeSound(side);
    }

    /// The paths of the files, valid for the life of this object.
    [[nodiscard]] QStringList files() const {
        QStringList paths = m_pathOf.values();
        paths.sort();
        return paths;
    }

    [[nodiscard]] QStringList notes() const {
        QStringList notes = m_notes;
        notes.removeDuplicates(); // the two sides of a card may be alike
        return notes;
    }

    [[nodiscard]] qint64 bytes() const { return m_bytes; }

private:
    /// The library's copy of a whole picture has no metadata, so it goes as it is and loses nothing.
    [[nodiscard]] QString takePicture(Side& side) {
        QString& made = m_made[Side{.picture = side.picture, .crop = side.crop}.notation()];
        if (made.isEmpty()) {
            QString path = m_library.mediaPath(side.picture);
            const QImage whole = side.crop.isNull() ? QImage() : QImage(path);
            if (side.crop.isNull() ? QFileInfo(path).size() == 0 : whole.isNull())
                return Text::tr("Its picture has gone, or cannot be read.");
            if (!side.crop.isNull()) {
                const MediaStore::Added cut =
                    MediaStore(m_folder.path()).addImage(whole.copy(side.cropOf(whole.size())));
                if (!cut.writeError.isEmpty())
                    return cut.writeError;
                path = m_folder.filePath(fileOf(cut.key));
            }
            made = add(path);
        }
        side.picture = made;
        side.crop = {};
        return {};
    }

    [[nodiscard]] QString takeSound(Side& side) {
        QString& made = m_made[Side{.sound = side.sound}.notation()];
        if (made.isEmpty()) {
            const LoadedSound sound = loadSound(m_library, side.sound);
            if (!sound.problem.isEmpty()) {
                if (!loadPlugin(PluginId::Audio).object) // so that every sound would be left out
                    return sound.problem;
                m_notes.append(Text::tr("The sound of “%1” was left out. %2").arg(side.name, sound.problem));
                side = side.silenced();
                return {};
            }
            const MediaStore::Added plain = MediaStore(m_folder.path()).addSound(sound.clip.toWav());
            if (!plain.writeError.isEmpty())
                return plain.writeError;
            made = add(m_folder.filePath(fileOf(plain.key)));
        }
        side.sound = made;
        return {};
    }

    /// Returns the file's name.
    [[nodiscard]] QString add(const QString& path) {
        const QFileInfo file(path);
        if (!m_pathOf.contains(file.fileName())) {
            m_pathOf.insert(file.fileName(), path);
            m_bytes += file.size();
        }
        return file.fileName();
    }

    DeckLibrary m_library;
    QTemporaryDir m_folder;
    /// The name of the file that was made for each picture or sound, keyed by Side::notation().
    QHash<QString, QString> m_made;
    QHash<QString, QString> m_pathOf;
    QStringList m_notes;
    qint64 m_bytes = 0;
};

/// Drops the source and the owner. A deck that is passed on unchanged keeps the sender's edition.
Deck asShared(const Deck& deck) {
    Deck shared{.title = deck.title, .entries = deck.entries, .about = deck.about, .edition = deck.edition};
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
        for (Side* side : {&entry.front, &entry.back}) {
            if (const QString problem = media.take(*side); !problem.isEmpty())
                return {Text::tr("The deck cannot be shared because of “%1”. %2").arg(side->name, problem)};
        }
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
