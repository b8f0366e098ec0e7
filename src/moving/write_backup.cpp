#include "memorygame/import/package.h"
#include "memorygame/moving/backup.h"
#include "memorygame/platform/files.h"
#include "memorygame/platform/text.h"
#include "memorygame/storage/deck_files.h"
#include "memorygame/storage/recent_decks.h"
#include "memorygame/storage/saved_games.h"
#include "memorygame/storage/settings.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace memorygame {
namespace {

class BackupWriter {
public:
    explicit BackupWriter(const People& people) : m_people(people), m_library(people.decksFolder()) {}

    [[nodiscard]] SharingResult write(const QString& path, const Progress& progress) {
        QJsonArray people;
        for (const Person& person : m_people.present())
            people.append(add(person));
        const DeckLibrary::Listing listing = m_library.list();
        QJsonArray decks;
        for (const DeckSummary& summary : listing.decks) {
            if (const std::optional<Deck> deck = m_library.load(summary.id); deck && !isOfTheRemoved(*deck))
                decks.append(add(*deck));
        }
        const QJsonObject contents{{"version", backupVersion},
                                   {"current", m_people.current().id},
                                   {"people", people},
                                   {"decks", decks}};
        addText("backup.json", {QJsonDocument(contents).toJson()});
        if (m_bytes > Archive::maxBytes || m_parts.size() > Archive::maxFiles)
            m_error = Text::tr(
                "There is too much for one file, which may hold 1 GB in 50,000 parts. Share the largest "
                "decks one by one, and delete them here first.");
        return {m_error.isEmpty() ? writeZip(path, m_parts, progress) : m_error, listing.notes};
    }

private:
    [[nodiscard]] QJsonObject add(const Person& person) {
        const Locations own = m_people.locationsOf(person);
        const QString folder = "people/" + person.id + '/';
        addText(folder + "history.jsonl", disk::readIfThere(own.historyFile()));
        addText(folder + "journey.jsonl", disk::readIfThere(own.journeyFile()));
        if (const std::optional<GameRecord> game = SavedGameFile(own.savedGameFile()).read())
            addText(folder + "saved-game.json", {recordToJson(*game)});
        Settings settings = readSettings(own.settingsFile);
        settings.giphyKey.clear();
        return {{"id", person.id},
                {"name", person.isAnonymous ? QString() : person.name},
                {"emoji", person.emoji},
                {"settings", QJsonObject::fromVariantMap(valuesOf(settings))},
                {"practice", add({own.practiceFolder()}, folder + "practice/")},
                {"class", add({own.classFolder()}, folder + "class/")},
                {"recentDecks", QJsonArray::fromStringList(RecentDecks(own).read())}};
    }

    /// Returns the decks that have a file.
    [[nodiscard]] QJsonArray add(const DeckFiles& files, const QString& folder) {
        const QStringList decks = files.decks();
        for (const QString& deck : decks)
            addText(folder + deck + ".jsonl", disk::read(files.fileOf(deck)));
        return QJsonArray::fromStringList(decks);
    }

    /// Without its owner, the deck would be for everyone.
    [[nodiscard]] bool isOfTheRemoved(const Deck& deck) const {
        return std::ranges::count(m_people.all(), deck.owner, &Person::id) >
               std::ranges::count(m_people.present(), deck.owner, &Person::id);
    }

    [[nodiscard]] QJsonObject add(Deck deck) {
        const QString folder = "decks/" + deck.id.text() + '/';
        addText(folder + "deck.json", {deckToJson(deck)});
        QSet<MediaKey> added;
        for (const MediaKey* key : deck.media()) {
            if (const QFileInfo file(m_library.mediaPath(*key)); file.isFile() && !added.contains(*key)) {
                added.insert(*key);
                m_parts.append({.name = folder + fileOf(*key), .path = file.filePath()});
                m_bytes += file.size();
            }
        }
        QJsonArray earlier;
        for (const Deck& version : m_library.earlierVersions(deck.id))
            earlier.append(version.edition.date);
        return {{"id", deck.id.text()}, {"title", deck.title}, {"earlierDates", earlier}};
    }

    void addText(const QString& name, const disk::Contents& contents) {
        if (!contents.error.isEmpty() || contents.bytes.size() > Package::maxPartBytes)
            m_error =
                Text::tr("%1 cannot be opened: %2.")
                    .arg(name,
                         contents.error.isEmpty()
                             ? Text::tr("the file is larger than %1 MB").arg(Package::maxPartBytes >> 20U)
                             : contents.error);
        if (!contents.bytes.isEmpty())
            m_parts.append({name, contents.bytes});
        m_bytes += contents.bytes.size();
    }

    const People& m_people;
    DeckLibrary m_library;
    QList<ZipFiles::Part> m_parts;
    qint64 m_bytes = 0;
    QString m_error;
};

} // namespace

SharingResult writeBackup(const People& people, const QString& path, const Progress& progress) {
    return BackupWriter(people).write(path, progress);
}

} // namespace memorygame
