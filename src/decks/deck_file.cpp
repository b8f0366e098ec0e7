#include "memorygame/decks/deck_file.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace memorygame {
namespace {

constexpr int deckVersion = 1;

/// In the order of Separator.
QStringList separatorKeys() {
    return {"tab", "semicolon", "tight-comma", "equals", "dash", "comma", "pipe", "colon", "space", "none"};
}

QJsonObject entryToJson(const Entry& entry) {
    if (entry.front.kind == Face::Kind::Picture)
        return {{"picture", entry.front.pictureFile()}, {"name", entry.front.name}};
    return {{"front", entry.front.content}, {"back", entry.back.content}};
}

Entry entryFromJson(const QJsonObject& card, const QString& id) {
    if (card.contains("picture"))
        return Entry::of(
            {Face::Kind::Picture, id + '/' + card["picture"].toString(), card["name"].toString()});
    return {Face::text(card["front"].toString()), Face::text(card["back"].toString())};
}

} // namespace

QByteArray deckToJson(const Deck& deck) {
    QJsonArray cards;
    for (const Entry& entry : deck.entries)
        cards.append(entryToJson(entry));
    return QJsonDocument(QJsonObject{{"version", deckVersion},
                                     {"title", deck.title},
                                     {"sources", QJsonArray::fromStringList(deck.sources)},
                                     {"edited", deck.edited},
                                     {"separator", deck.separator
                                                       ? separatorKeys().at(static_cast<int>(*deck.separator))
                                                       : QString()},
                                     {"cards", cards}})
        .toJson();
}

std::optional<Deck> deckFromJson(const QByteArray& json, const QString& id) {
    const QJsonObject object = QJsonDocument::fromJson(json).object();
    Deck deck{.id = id,
              .title = object["title"].toString(),
              .sources = object["sources"].toVariant().toStringList(),
              .edited = object["edited"].toBool()};
    if (const qsizetype index = separatorKeys().indexOf(object["separator"].toString()); index >= 0)
        deck.separator = static_cast<Separator>(index);
    const QJsonArray cards = object["cards"].toArray();
    for (const auto& card : cards) {
        const Entry entry = entryFromJson(card.toObject(), id);
        if (entry.front.name.isEmpty() || entry.back.name.isEmpty())
            return std::nullopt;
        deck.entries.append(entry);
    }
    if (object["version"].toInt() != deckVersion || deck.title.isEmpty() || deck.entries.isEmpty())
        return std::nullopt;
    return deck;
}

} // namespace memorygame
