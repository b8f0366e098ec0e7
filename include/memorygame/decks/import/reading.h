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
    /// What the source says of itself, if anything.
    QString title;
    DeckAbout about;
    /// For a shared deck.
    Edition edition;
    /// For a list, a spreadsheet or Anki's notes.
    std::optional<TableView> table;
    /// For picture files: the upright size of each entry's original.
    QList<QSize> sizes;
};

} // namespace memorygame
