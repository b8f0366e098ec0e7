#include "memorygame/decks/deck_file.h"

#include "memorygame/decks/validate.h"
#include "memorygame/platform/text.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace memorygame {
namespace {

constexpr int deckVersion = 4;
constexpr int hexadecimal = 16;

/// In the order of Separator::Kind.
QStringList separatorKeys() {
    return {"tab",   "semicolon", "tight-comma", "equals", "dash", "comma", "pipe", "colon-and-space",
            "colon", "space",     "line",        "none",   "text"};
}

/// In the order of RowRole.
QStringList roleKeys() {
    return {"card", "heading", "left-out"};
}

void addIfSet(QJsonObject& object, const char* key, const QString& text) {
    if (!text.isEmpty())
        object[key] = text;
}

void addReadOptions(QJsonObject& object, const ReadOptions& options) {
    addIfSet(object, "sheet", options.sheet);
    addIfSet(object, "encoding", options.encoding);
    if (options.separator) {
        object["separator"] = separatorKeys().at(options.separator->kind);
        addIfSet(object, "separatorText", options.separator->text);
    }
    if (options.header)
        object["header"] = *options.header;
    if (options.columns)
        object["columns"] = QJsonArray{options.columns->front + 1, options.columns->back + 1};
    if (options.partColumn)
        object["partColumn"] = *options.partColumn + 1;
    QJsonObject rows;
    for (const auto& [text, role] : options.rows.asKeyValueRange())
        rows[text] = roleKeys().at(static_cast<int>(role));
    if (!rows.isEmpty())
        object["rows"] = rows;
    if (options.removesHtml)
        object["removesHtml"] = true;
    if (options.readsHidden)
        object["readsHidden"] = true;
}

ReadOptions readOptionsIn(const QJsonObject& object) {
    ReadOptions options{.sheet = object["sheet"].toString(),
                        .encoding = object["encoding"].toString(),
                        .removesHtml = object["removesHtml"].toBool(),
                        .readsHidden = object["readsHidden"].toBool()};
    if (const qsizetype kind = separatorKeys().indexOf(object["separator"].toString()); kind >= 0)
        options.separator = {static_cast<Separator::Kind>(kind), object["separatorText"].toString()};
    if (object["header"].isBool())
        options.header = object["header"].toBool();
    const auto columnAt = [&](int index) { return object["columns"][index].toInt() - qsizetype{1}; };
    if (const Columns columns{columnAt(0), columnAt(1)}; columns.front >= 0 && columns.back >= 0)
        options.columns = columns;
    if (const int column = object["partColumn"].toInt(-1); column >= 0)
        options.partColumn = column - 1;
    const QJsonObject rows = object["rows"].toObject();
    for (auto row = rows.begin(); row != rows.end(); ++row) {
        if (const qsizetype role = roleKeys().indexOf(row.value().toString()); role >= 0)
            options.rows.insert(row.key(), static_cast<RowRole>(role));
    }
    return options;
}

QJsonValue sideToJson(const Side& side) {
    if (side == Side::ofText(side.text))
        return side.text;
    QJsonObject object{{"name", side.name}};
    addIfSet(object, "text", side.text);
    addIfSet(object, "picture", fileOf(side.picture));
    addIfSet(object, "sound", fileOf(side.sound));
    if (side.style != Side::Style::Plain)
        object["style"] = styleKeys().at(static_cast<int>(side.style));
    if (!side.crop.isNull())
        object["crop"] = cropToJson(side.crop);
    return object;
}

Side sideFromJson(const QJsonValue& json, const DeckId& id) {
    if (!json.isObject())
        return Side::ofText(json.toString());
    const auto media = [&](QStringView key) {
        const QString file = json[key].toString();
        return file.isEmpty() ? MediaKey() : id.text() + '/' + file;
    };
    return {json[u"text"].toString(),
            json[u"name"].toString(),
            media(u"picture"),
            media(u"sound"),
            static_cast<Side::Style>(std::max<qsizetype>(0, styleKeys().indexOf(json[u"style"].toString()))),
            cropFromJson(json[u"crop"].toArray())};
}

QString idToJson(EntryId id) {
    return QString::number(static_cast<quint64>(id), hexadecimal);
}

EntryId idFromJson(const QJsonValue& json) {
    return EntryId{json.toString().toULongLong(nullptr, hexadecimal)};
}

QJsonObject entryToJson(const Entry& entry) {
    QJsonObject card{{"id", idToJson(entry.id)}, {"front", sideToJson(entry.front)}};
    if (entry.back != entry.front)
        card["back"] = sideToJson(entry.back);
    addIfSet(card, "part", entry.part);
    return card;
}

Entry entryFromJson(const QJsonValue& card, const DeckId& id) {
    // In version 1, a card with a picture is itself its one side.
    const QJsonValue front = card[u"front"];
    const QJsonValue back = card[u"back"];
    Entry entry = Entry::of(sideFromJson(front.isUndefined() ? card : front, id));
    if (!back.isUndefined())
        entry.back = sideFromJson(back, id);
    entry.id = idFromJson(card[u"id"]);
    entry.part = partName(card[u"part"].toString());
    return entry;
}

void addAbout(QJsonObject& object, const DeckAbout& about) {
    addIfSet(object, "frontLanguage", about.frontLanguage);
    addIfSet(object, "backLanguage", about.backLanguage);
    addIfSet(object, "credits", about.credits);
}

DeckAbout aboutIn(const QJsonObject& object) {
    return {object["frontLanguage"].toString(), object["backLanguage"].toString(),
            object["credits"].toString().left(DeckAbout::maxCreditsLength)};
}

void addEdition(QJsonObject& object, const Edition& edition) {
    addIfSet(object, "origin", edition.origin);
    for (const auto& [key, time] : {std::pair("date", edition.date), {"fileTime", edition.fileTime}}) {
        if (time != 0)
            object[key] = QDateTime::fromMSecsSinceEpoch(time).toUTC().toString(Qt::ISODateWithMs);
    }
}

Edition editionIn(const QJsonObject& object) {
    const auto time = [&](const char* key) {
        const QDateTime parsed = QDateTime::fromString(object[key].toString(), Qt::ISODateWithMs);
        return parsed.isValid() ? parsed.toMSecsSinceEpoch() : 0;
    };
    return {object["origin"].toString(), time("date"), time("fileTime")};
}

QHash<EntryId, Entry> entriesById(const Deck& deck) {
    QHash<EntryId, Entry> entries;
    entries.reserve(deck.entries.size());
    for (const Entry& entry : deck.entries)
        entries.insert(entry.id, entry);
    return entries;
}

/// A card that is in the deck just as it was read is written as its id alone.
QJsonObject sourceToJson(const Deck& deck) {
    const QHash<EntryId, Entry> entries = entriesById(deck);
    QJsonArray cards;
    for (const auto& [entry, became] : deck.source.entries) {
        const bool isUnchanged = entry.hasSidesAndPartOf(entries.value(became));
        if (isUnchanged && entry.id == became) {
            cards.append(idToJson(became));
            continue;
        }
        QJsonObject card = isUnchanged ? QJsonObject{{"id", idToJson(entry.id)}} : entryToJson(entry);
        card["became"] = idToJson(became);
        cards.append(card);
    }
    QJsonObject object{{"paths", QJsonArray::fromStringList(deck.source.paths)}, {"cards", cards}};
    addReadOptions(object, deck.source.readOptions);
    addEdition(object, deck.source.edition);
    addAbout(object, deck.source.about);
    return object;
}

Provenance sourceFromJson(const QJsonObject& object, const Deck& deck) {
    Provenance source{object["paths"].toVariant().toStringList(), readOptionsIn(object), editionIn(object),
                      aboutIn(object)};
    const QJsonArray cards = object["cards"].toArray();
    const QHash<EntryId, Entry> entries = cards.isEmpty() ? QHash<EntryId, Entry>() : entriesById(deck);
    for (const QJsonValue card : cards) {
        const EntryId became = idFromJson(card.isString() ? card : card[u"became"]);
        Entry entry = card[u"front"].isUndefined() ? entries.value(became) : entryFromJson(card, deck.id);
        entry.id = card.isString() ? became : idFromJson(card[u"id"]);
        source.entries.append({entry, became});
    }
    return source;
}

/// Before version 4, a deck had one "edited" flag for all its cards, and "origin" was its source's.
void readSourceOfOldVersion(const QJsonObject& object, Deck& deck) {
    Provenance& source = deck.source;
    source = {object["sources"].toVariant().toStringList(), readOptionsIn(object),
              std::exchange(deck.edition, {})};
    if (source.edition.origin.isEmpty())
        deck.edition.origin = originOfPaths(source);
    else
        source.about = deck.about;
    if (object["edited"].toBool() || (source.paths.isEmpty() && source.edition.origin.isEmpty()))
        return;
    const QJsonArray cards = object["cards"].toArray();
    for (qsizetype index = 0; index < cards.size(); ++index) {
        if (!cards[index][u"outlivesSource"].toBool())
            source.entries.append({deck.entries.at(index), deck.entries.at(index).id});
    }
}

} // namespace

QByteArray deckToJson(const Deck& deck) {
    QJsonArray cards;
    for (const Entry& entry : deck.entries)
        cards.append(entryToJson(entry));
    QJsonObject object{{"version", deckVersion}, {"title", deck.title}, {"cards", cards}};
    addAbout(object, deck.about);
    addEdition(object, deck.edition);
    addIfSet(object, "owner", deck.owner);
    if (!deck.opening.kind.isEmpty())
        object["opens"] = QJsonObject{{"mode", deck.opening.kind}, {"groups", deck.opening.groups}};
    if (deck.source != Provenance())
        object["source"] = sourceToJson(deck);
    return QJsonDocument(object).toJson();
}

LoadedDeck unfinishedDeckFromJson(const QByteArray& json, const DeckId& id) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    const int version = object["version"].toInt();
    if (version < 1)
        return {.problem = Text::tr("It is damaged.")};
    if (version > deckVersion)
        return {.problem = Text::tr("It is from a newer version.")};
    Deck deck{.id = id,
              .title = object["title"].toString(),
              .about = aboutIn(object),
              .edition = editionIn(object),
              .owner = object["owner"].toString(),
              .opening = {object["opens"]["mode"].toString(), object["opens"]["groups"].toInt()}};
    const QJsonArray cards = object["cards"].toArray();
    deck.entries.reserve(cards.size());
    for (const auto& card : cards)
        deck.entries.append(entryFromJson(card, id));
    assignEntryIds(deck.entries, 0); // version 1 has none, and gets the same ones at every reading
    if (version < 4)
        readSourceOfOldVersion(object, deck);
    else
        deck.source = sourceFromJson(object["source"].toObject(), deck);
    return {.deck = std::move(deck)};
}

LoadedDeck deckFromJson(const QByteArray& json, const DeckId& id) {
    LoadedDeck loaded = unfinishedDeckFromJson(json, id);
    if (const auto problem = loaded.deck ? validate(*loaded.deck) : std::nullopt)
        return {.problem = problem->text};
    return loaded;
}

void assignEntryIds(QList<Entry>& entries, quint32 seed) {
    QSet<quint64> taken{0};
    taken.reserve(entries.size());
    QList<Entry*> lacking;
    for (Entry& entry : entries) {
        if (taken.contains(static_cast<quint64>(entry.id)))
            lacking.append(&entry);
        taken.insert(static_cast<quint64>(entry.id));
    }
    quint64 next = quint64{seed} << 32U;
    for (Entry* entry : std::as_const(lacking)) {
        while (taken.contains(next))
            ++next;
        entry->id = EntryId{next++};
    }
}

} // namespace memorygame
