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

} // namespace memorygame
