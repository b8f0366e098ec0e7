#pragma once

#include "memorygame/decks/deck.h"

#include <QSize>

class QTemporaryDir;

namespace memorygame {

/// Rows as they were read, for the player to check and correct.
struct RowsPreview {
    static constexpr qsizetype mostRows = 100;

    QStringList sheets;
    /// The choice, with the guesses filled in. There is no separator or header where the format has none.
    ReadOptions used;
    /// One for each column, and empty where it has none.
    QStringList headings;
    /// The first rows below the header.
    QList<QStringList> rows;
    /// Whether it has HTML that it does not announce.
    bool hasHtml = false;
    /// Whether it has rows or columns that are hidden, and not empty.
    bool hasHidden = false;
    /// Whether anything that is hidden has been read.
    bool usesHidden = false;
};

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
    std::optional<RowsPreview> preview;
    /// For picture files: the upright size of each entry's original.
    QList<QSize> sizes;
    /// Holds the copies of its pictures and sounds, if it was read for a library.
    std::shared_ptr<QTemporaryDir> folder;
};

} // namespace memorygame
