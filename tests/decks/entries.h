#pragma once

#include "memorygame/decks/deck.h"

namespace memorygame {

inline Entry words(const QString& front, const QString& back, quint64 id = 0) {
    return {Side::ofText(front), Side::ofText(back), EntryId{id}};
}

inline Entry photo(const QString& name, const QString& file, quint64 id = 0) {
    const Side side{.name = name, .picture = "folder/" + file};
    return {side, side, EntryId{id}};
}

inline QString textOf(const Entry& entry) {
    return entry.front.name + '=' + entry.back.name;
}

inline QString textOf(const Deck& deck) {
    QStringList texts;
    for (const Entry& entry : deck.entries)
        texts.append(textOf(entry));
    return texts.join(' ');
}

inline QList<EntryId> idsOf(const Deck& deck) {
    QList<EntryId> ids;
    for (const Entry& entry : deck.entries)
        ids.append(entry.id);
    return ids;
}

} // namespace memorygame
