#include "memorygame/decks/deck_file.h"

#include "memorygame/decks/validate.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace memorygame {
namespace {

constexpr int deckVersion = 3;
constexpr int hexadecimal = 16;

struct DeckFileText {
    Q_DECLARE_TR_FUNCTIONS(DeckFile)
};

/// In the order of Separator::Kind.
QStringList separatorKeys() {
    return {"tab",   "semicolon", "tight-comma", "equals", "dash", "comma", "pipe", "colon-and-space",
            "colon", "space",     "line",        "none",   "text"};
}

void addIfSet(QJsonObject& object, const char* key, const QString& text) {
    if (!text.isEmpty())
        object[key] = text;
}

void addTableChoice(QJsonObject& object, const TableChoice& choice) {
    addIfSet(object, "sheet", choice.sheet);
    if (choice.separator) {
        object["separator"] = separatorKeys().at(choice.separator->kind);
        addIfSet(object, "separatorText", choice.separator->text);
    }
    if (choice.header)
        object["header"] = *choice.header;
    if (choice.columns)
        object["columns"] = QJsonArray{choice.columns->front + 1, choice.columns->back + 1};
    if (choice.removesHtml)
        object["removesHtml"] = true;
}

TableChoice tableChoiceIn(const QJsonObject& object) {
    TableChoice choice{.sheet = object["sheet"].toString(), .removesHtml = object["removesHtml"].toBool()};
    if (const qsizetype kind = separatorKeys().indexOf(object["separator"].toString()); kind >= 0)
        choice.separator = {static_cast<Separator::Kind>(kind), object["separatorText"].toString()};
    if (object["header"].isBool())
        choice.header = object["header"].toBool();
    if (const Columns columns{object["columns"][0].toInt() - qsizetype{1},
                              object["columns"][1].toInt() - qsizetype{1}};
        columns.front >= 0 && columns.back >= 0)
        choice.columns = columns;
    return choice;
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

QJsonObject entryToJson(const Entry& entry) {
    QJsonObject card{{"id", QString::number(static_cast<quint64>(entry.id), hexadecimal)},
                     {"front", sideToJson(entry.front)}};
    if (entry.back != entry.front)
        card["back"] = sideToJson(entry.back);
    if (entry.outlivesSource)
        card["outlivesSource"] = true;
    return card;
}

Entry entryFromJson(const QJsonValue& card, const DeckId& id) {
    // In version 1, a card with a picture is itself its one side.
    const QJsonValue front = card[u"front"];
    const QJsonValue back = card[u"back"];
    Entry entry = Entry::of(sideFromJson(front.isUndefined() ? card : front, id));
    if (!back.isUndefined())
        entry.back = sideFromJson(back, id);
    entry.id = EntryId{card[u"id"].toString().toULongLong(nullptr, hexadecimal)};
    entry.outlivesSource = card[u"outlivesSource"].toBool();
    return entry;
}

} // namespace

QByteArray deckToJson(const Deck& deck) {
    QJsonArray cards;
    for (const Entry& entry : deck.entries)
        cards.append(entryToJson(entry));
    QJsonObject object{{"version", deckVersion}, {"title", deck.title}, {"cards", cards}};
    addIfSet(object, "frontLanguage", deck.about.frontLanguage);
    addIfSet(object, "backLanguage", deck.about.backLanguage);
    addIfSet(object, "credits", deck.about.credits);
    addIfSet(object, "origin", deck.origin);
    if (!deck.sources.isEmpty())
        object["sources"] = QJsonArray::fromStringList(deck.sources);
    if (deck.edited)
        object["edited"] = true;
    addTableChoice(object, deck.table);
    return QJsonDocument(object).toJson();
}

LoadedDeck deckFromJson(const QByteArray& json, const DeckId& id) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (const int version = object["version"].toInt(); version < 1 || version > deckVersion) {
        return {.problem = version < 1 ? DeckFileText::tr("It is damaged.")
                                       : DeckFileText::tr("It is from a newer version.")};
    }
    Deck deck{.id = id,
              .title = object["title"].toString(),
              .about = {object["frontLanguage"].toString(), object["backLanguage"].toString(),
                        object["credits"].toString().left(DeckAbout::maxCreditsLength)},
              .origin = object["origin"].toString(),
              .sources = object["sources"].toVariant().toStringList(),
              .edited = object["edited"].toBool(),
              .table = tableChoiceIn(object)};
    const QJsonArray cards = object["cards"].toArray();
    deck.entries.reserve(cards.size());
    for (const auto& card : cards)
        deck.entries.append(entryFromJson(card, id));
    if (const auto problem = validate(deck))
        return {.problem = problem->text};
    assignEntryIds(deck.entries, 0); // version 1 has none, and gets the same ones at every reading
    return {.deck = std::move(deck)};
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
