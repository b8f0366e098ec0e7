#include "memorygame/decks/deck_file.h"

#include "memorygame/decks/validate.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSet>

namespace memorygame {
namespace {

constexpr int deckVersion = 2;
constexpr int hexadecimal = 16;

struct DeckFileText {
    Q_DECLARE_TR_FUNCTIONS(DeckFile)
};

/// In the order of Separator.
QStringList separatorKeys() {
    return {"tab", "semicolon", "tight-comma", "equals", "dash", "comma", "pipe", "colon", "space", "none"};
}

QJsonValue sideToJson(const Side& side) {
    if (side == Side::ofText(side.text))
        return side.text;
    QJsonObject object{{"name", side.name}};
    for (const auto& [key, value] :
         {std::pair{"text", side.text}, {"picture", fileOf(side.picture)}, {"sound", fileOf(side.sound)}}) {
        if (!value.isEmpty())
            object[key] = value;
    }
    return object;
}

Side sideFromJson(const QJsonValue& json, const DeckId& id) {
    if (!json.isObject())
        return Side::ofText(json.toString());
    const auto media = [&](QStringView key) {
        const QString file = json[key].toString();
        return file.isEmpty() ? MediaKey() : id.text() + '/' + file;
    };
    return {json[u"text"].toString(), json[u"name"].toString(), media(u"picture"), media(u"sound")};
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
    const QString separator =
        deck.separator ? separatorKeys().at(static_cast<int>(*deck.separator)) : QString();
    return QJsonDocument(QJsonObject{{"version", deckVersion},
                                     {"title", deck.title},
                                     {"sources", QJsonArray::fromStringList(deck.sources)},
                                     {"edited", deck.edited},
                                     {"separator", separator},
                                     {"cards", cards}})
        .toJson();
}

LoadedDeck deckFromJson(const QByteArray& json, const DeckId& id) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    if (const int version = object["version"].toInt(); version < 1 || version > deckVersion) {
        return {.problem = version < 1 ? DeckFileText::tr("It is damaged.")
                                       : DeckFileText::tr("It is from a newer version.")};
    }
    Deck deck{.id = id,
              .title = object["title"].toString(),
              .sources = object["sources"].toVariant().toStringList(),
              .edited = object["edited"].toBool()};
    if (const qsizetype index = separatorKeys().indexOf(object["separator"].toString()); index >= 0)
        deck.separator = static_cast<Separator>(index);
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
