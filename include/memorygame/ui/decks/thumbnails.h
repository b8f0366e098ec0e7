#pragma once

#include "memorygame/decks/deck_library.h"

#include <QCache>
#include <QPixmap>

namespace memorygame {

/// Small pictures of sides for a list's rows, each made when it is first asked for.
class Thumbnails {
public:
    static constexpr int side = 44;

    explicit Thumbnails(DeckLibrary library) : m_library(std::move(library)) {}

    /// The picture, with a mark for a sound. Null for a side with neither.
    [[nodiscard]] QPixmap of(const Side& card) const;

private:
    DeckLibrary m_library;
    mutable QCache<QString, QPixmap> m_made;
};

} // namespace memorygame
