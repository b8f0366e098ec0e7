#include "memorygame/moving/backup_reader.h"

#include "memorygame/decks/built_in_decks.h"
#include "memorygame/moving/merge_lines.h"
#include "memorygame/platform/files.h"
#include "memorygame/storage/deck_files.h"
#include "memorygame/storage/recent_decks.h"
#include "memorygame/storage/saved_games.h"
#include "memorygame/storage/settings.h"

#include <QFileInfo>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace memorygame {
namespace {

/// Whether it is an id as the game makes them, which is safe as a folder's name on any system.
bool isUsualId(const QString& id) {
    static const QRegularExpression shape(R"(\A[0-9a-f]{12}\z)");
    return id.contains(shape);
}

bool isOwnDeckId(const QString& id) {
    return id.startsWith("own-") && isUsualId(id.mid(4));
}

bool hasSameCards(const Deck& one, const Deck& other) {
    return one.about == other.about &&
           std::ranges::equal(one.entries, other.entries, [](const Entry& mine, const Entry& theirs) {
               return mine.id == theirs.id && mine.hasSidesAndPartOf(theirs);
           });
}

/// What has been set here stays, even if it is the default again. The rest follows the other computer.
Settings mergedSettings(const QString& ownFile, Settings other) {
    other.giphyKey.clear();
    const GameSetup own = readSettings(ownFile).setup;
    Settings merged = readSettings(ownFile, other);
    merged.setup = own == GameSetup() ? other.setup : own;
    return merged;
}

QString folderOf(const QJsonValue& person) {
    return "people/" + person[u"id"].toString() + '/';
}

} // namespace

Arrival BackupReader::add() {
    if (!m_package.has("backup.json"))
        m_package.fail(tr("This file was not saved by Move to another computer."));
    const QJsonDocument contents = QJsonDocument::fromJson(m_package.read("backup.json"));
    if (const int version = contents[u"version"].toInt(); version != backupVersion)
        m_package.fail(version > backupVersion
                           ? tr("This file is from a newer version. Update the game here first.")
                           : tr("This file is damaged."));
    constexpr qsizetype mostPeople = 500;
    const QJsonArray people = contents[u"people"].toArray();
    const QJsonArray decks = contents[u"decks"].toArray();
    if (people.size() > mostPeople)
        m_package.fail(tr("This file holds more than 500 people."));

    const bool wasUnused = m_people.present().size() == 1 && !hasPlayed(m_people.current());
    m_decks = m_library.list().decks;
    for (const auto sign : {&BackupReader::hasIdOf, &BackupReader::hasGamesOf, &BackupReader::hasNameOf})
        recognise(people, sign);
    for (qsizetype index = 0; index < people.size() && m_package.goesOn(); ++index)
        addPerson(people[index]);
    for (qsizetype index = 0; index < decks.size() && m_package.goesOn(index, decks.size()); ++index)
        addDeck(decks[index]);
    for (qsizetype index = 0; index < people.size() && m_package.goesOn(); ++index)
        addFilesOf(people[index]);
    if (const Person current = m_personOf.value(contents[u"current"].toString());
        wasUnused && !current.id.isEmpty()) {
        m_arrival.current = current.id;
        check(m_people.setCurrent(current));
    }
    m_arrival.error = m_package.error();
    return m_arrival;
}

/// Two people there are two people here, whatever they have been renamed to.
void BackupReader::recognise(const QJsonArray& people, Sign sign) {
    const QList<Person> all = m_people.all();
    for (const QJsonValue json : people) {
        const auto isThem = [&](const Person& person) {
            return !person.isGoneForGood() && std::ranges::count(m_personOf, person.id, &Person::id) == 0 &&
                   (this->*sign)(person, json);
        };
        if (m_personOf.contains(json[u"id"].toString()) || !m_package.goesOn())
            continue;
        if (const auto same = std::ranges::find_if(all, isThem); same != all.end())
            m_personOf.insert(json[u"id"].toString(), *same);
    }
}

/// Every computer's first person has the same id, so that tells nothing.
bool BackupReader::hasIdOf(const Person& person, const QJsonValue& json) {
    return isUsualId(person.id) && person.id == json[u"id"].toString();
}

/// After a move, the earliest game of one history is in the other.
bool BackupReader::hasGamesOf(const Person& person, const QJsonValue& json) {
    const QString name = folderOf(json) + "history.jsonl";
    if ((isUsualId(person.id) && isUsualId(json[u"id"].toString())) || !m_package.has(name))
        return false;
    const QByteArray own = disk::read(m_people.locationsOf(person).historyFile()).bytes;
    const QByteArray other = own.isEmpty() ? QByteArray() : m_package.read(name);
    const auto beginsIn = [](const QByteArray& one, const QByteArray& another) {
        const QByteArray line = one.left(one.indexOf('\n'));
        return recordFromJson(line).record && another.contains(line);
    };
    return beginsIn(own, other) || beginsIn(other, own);
}

/// Two people who were each added, and have each played, stay two: their records could not be parted again.
bool BackupReader::hasNameOf(const Person& person, const QJsonValue& json) {
    const QString name = cleanName(json[u"name"].toString());
    if (person.removed.isValid() ||
        (isUsualId(person.id) && isUsualId(json[u"id"].toString()) && hasPlayed(person)))
        return false;
    return (name.isEmpty() && person.isAnonymous) ||
           person.name.compare(name.isEmpty() ? People::suggestions().first().name : name,
                               Qt::CaseInsensitive) == 0;
}

void BackupReader::addPerson(const QJsonValue& json) {
    const QString id = json[u"id"].toString();
    const QString name = cleanName(json[u"name"].toString());
    Person person = m_personOf.value(id);
    const bool isNew = person.id.isEmpty();
    if (!isNew && !person.removed.isValid())
        return;
    Settings settings = settingsOf(json[u"settings"].toObject().toVariantMap());
    settings.windowSize = Settings().windowSize;
    if (isNew && name.isEmpty() && settings == Settings() && json[u"practice"].toArray().isEmpty() &&
        json[u"class"].toArray().isEmpty() && !m_package.has(folderOf(json) + "history.jsonl") &&
        !m_package.has(folderOf(json) + "journey.jsonl") &&
        !m_package.has(folderOf(json) + "saved-game.json"))
        return; // nobody has played as them
    if (isNew) {
        const QList<Person> all = m_people.all();
        const bool takesFirstPlace = id == all.first().id && all.first().isAnonymous &&
                                     !hasPlayed(all.first()) &&
                                     std::ranges::count(m_personOf, id, &Person::id) == 0;
        person = takesFirstPlace ? all.first() : m_people.newcomer();
        person.id = isUsualId(id) && std::ranges::count(all, id, &Person::id) == 0 ? id : person.id;
        person.name = nameProblem(name, {})
                          ? (name.isEmpty() ? People::suggestions().first().name : person.name)
                          : name;
        person.emoji = json[u"emoji"].toString(person.emoji).left(32);
    }
    ++m_arrival.people;
    check(m_people.restore(person)); // which also numbers a name that is taken
    m_personOf.insert(id, person);
}

/// Of two versions of a deck, one that was made from the other replaces it. Otherwise both are kept.
void BackupReader::addDeck(const QJsonValue& json) {
    const DeckId id(json[u"id"].toString());
    const QString folder = "decks/" + id.text() + '/';
    LoadedDeck loaded =
        isOwnDeckId(id.text()) ? deckFromJson(m_package.read(folder + "deck.json"), id) : LoadedDeck();
    if (const QString damage = m_package.takeError(); !loaded.deck) {
        m_arrival.notes.append(tr("The deck %1 was left out. %2")
                                   .arg(json[u"title"].toString(id.text()).left(Deck::maxTitleLength),
                                        damage.isEmpty() ? loaded.problem : damage));
        return;
    }
    Deck& deck = *loaded.deck;
    deck.owner = m_personOf.value(deck.owner).id;
    QStringList& here = m_decksOf[id.text()];
    const std::optional<Deck> own = m_library.load(id);
    for (const DeckSummary& other : std::as_const(m_decks)) { // it may be a copy that has come home
        if (other.date == deck.edition.date && !own &&
            hasSameCards(m_library.load(other.id).value_or(Deck()), deck))
            return here.append(other.id.text());
    }
    here.append(id.text());
    const auto dateOf = [](const Deck& version) { return version.edition.date; };
    if (own && (dateOf(*own) == dateOf(deck) ||
                std::ranges::count(m_library.earlierVersions(id), dateOf(deck), dateOf) > 0))
        return;
    const bool isTaken = own ? !json[u"earlierDates"].toArray().contains(dateOf(*own))
                             : DeckFolder(m_library.folder(), id).holdsDeck();
    isTaken ? storeBeside(own, deck, folder) : store(deck, folder);
}

/// The new id comes from the old one and the date, so that a second try finds the same copy.
void BackupReader::storeBeside(const std::optional<Deck>& own, Deck deck, const QString& folder) {
    QStringList& here = m_decksOf[deck.id.text()];
    deck.id = DeckId("own-" + originOf(DeckId(deck.id.text() + QString::number(deck.edition.date))).left(12));
    deck.source = {};
    deck.edition.origin = originOf(deck.id);
    if (own && deck.owner.isEmpty()) // a private deck gets no public twin
        deck.owner = own->owner;
    if (own && hasSameCards(*own, deck) && own->title == deck.title && own->owner == deck.owner)
        return;
    here.append(deck.id.text());
    if (m_library.load(deck.id))
        return;
    m_arrival.notes.append(
        tr("“%1” has been changed on both computers, so both versions are kept.").arg(deck.title));
    store(deck, folder);
}

/// Pictures keep their names, by which stored games know them.
void BackupReader::store(Deck deck, const QString& folder) {
    for (MediaKey* key : deck.media()) {
        const QString name = folder + fileOf(*key);
        *key = deck.id.text() + '/' + fileOf(*key);
        const QString path = m_library.mediaPath(*key);
        if (path.isEmpty() || !m_package.has(name) || QFileInfo(path).size() > 0)
            continue;
        if (!m_package.goesOn())
            return;
        const QByteArray bytes = m_package.read(name);
        if (const QString damage = m_package.takeError(); damage.isEmpty())
            check(disk::write(path, bytes));
        else
            m_arrival.notes.append(tr("“%1” lacks a picture or a sound. %2").arg(deck.title, damage));
    }
    m_decks.removeIf([&](const DeckSummary& other) { return other.id == deck.id; });
    if (m_package.goesOn())
        check(m_library.adopt(deck, m_decks));
    m_arrival.decks += m_package.error().isEmpty() ? 1 : 0;
}

void BackupReader::addFilesOf(const QJsonValue& json) {
    if (!m_personOf.contains(json[u"id"].toString()))
        return;
    const QString folder = folderOf(json);
    const Locations own = m_people.locationsOf(m_personOf.value(json[u"id"].toString()));
    const auto merge = [&](const QString& name, const QString& path, QStringView time) {
        const MergedLines merged = m_package.has(folder + name)
                                       ? mergeLines(path, m_package.read(folder + name), time)
                                       : MergedLines();
        check(merged.error);
        return merged.added;
    };
    m_arrival.games += merge("history.jsonl", own.historyFile(), u"date");
    merge("journey.jsonl", own.journeyFile(), u"date");
    for (const auto& [kind, files] : {std::pair<QString, DeckFiles>("practice", {own.practiceFolder()}),
                                      {"class", {own.classFolder()}}}) {
        for (const QString& deck : json[kind].toVariant().toStringList()) {
            const bool isKnown = isOwnDeckId(deck) || builtInDeck(DeckId(deck));
            for (const QString& here : isKnown ? m_decksOf.value(deck, {deck}) : QStringList())
                merge(kind + '/' + deck + ".jsonl", files.fileOf(here), u"day");
        }
    }
    if (const QString name = folder + "saved-game.json"; m_package.has(name))
        check(SavedGames(own).adopt(recordFromJson(m_package.read(name)).record.value_or(GameRecord())));
    RecentDecks(own).add({}, json[u"recentDecks"].toVariant().toStringList());
    const Settings before = readSettings(own.settingsFile);
    check(writeSettings(
        own.settingsFile, before,
        mergedSettings(own.settingsFile, settingsOf(json[u"settings"].toObject().toVariantMap()))));
}

bool BackupReader::hasPlayed(const Person& person) const {
    const Locations own = m_people.locationsOf(person);
    return QFileInfo(own.historyFile()).size() > 0 || QFileInfo::exists(own.journeyFile()) ||
           !DeckFiles{own.practiceFolder()}.decks().isEmpty() ||
           !DeckFiles{own.classFolder()}.decks().isEmpty();
}

void BackupReader::check(const QString& cause) {
    if (!cause.isEmpty())
        m_package.fail(
            tr("Not everything could be saved: %1. Opening the file again adds the rest.").arg(cause));
}

Arrival addBackup(const People& people, const QString& path, const Progress& progress) {
    const ZipFiles::Opened opened = openZip(path);
    if (!opened.archive)
        return {.error = opened.error};
    const ImportJob job{.progress = progress};
    Package package(*opened.archive, job);
    return BackupReader(package, people).add();
}

} // namespace memorygame
