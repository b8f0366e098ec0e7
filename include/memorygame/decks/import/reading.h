#pragma once

#include "memorygame/decks/deck.h"

#include <QSize>

namespace memorygame {

/// What was read from some source of cards.
struct Reading {
    QList<Entry> entries;
    /// What was skipped or guessed, and why.
    QStringList notes;
    /// Set when nothing could be read.
    QString error;
    /// For a table of text: how its rows were split.
    std::optional<Separator> separator;
    /// For pictures: the upright size of each entry's original.
    QList<QSize> sizes;
};

} // namespace memorygame
