#pragma once

#include "memorygame/decks/deck.h"

#include <QSize>

class QTemporaryDir;

namespace memorygame {

/// Rows as they were read, for the player to check and correct.
struct RowsPreview {
    static constexpr qsizetype mostRows = 100;

    QStringList sheets;
    /// The options with the guesses filled in. Separator and header stay unset if the format has none.
    ReadOptions used;
    /// One heading for each column, which may be empty.
    QStringList headings;
    /// The first rows below the header.
    QList<QStringList> rows;
    /// Whether the source has HTML that it does not declare.
    bool hasHtml = false;
    /// Whether the source has hidden rows or columns that are not empty.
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
    /// The source's own title and description, if it has any.
    QString title;
    DeckAbout about;
    /// Set for a shared deck.
    Edition edition;
    /// Set for a list, a spreadsheet or Anki's notes.
    std::optional<RowsPreview> preview;
    /// For picture files: the upright size of each entry's original.
    QList<QSize> sizes;
    /// Holds the copied pictures and sounds, if the source was read for a library.
    std::shared_ptr<QTemporaryDir> folder;
};

} // namespace memorygame
