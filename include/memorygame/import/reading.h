#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/import/row.h"

#include <QSize>

class QTemporaryDir;

namespace memorygame {

/// An encoding in which a file can be read, with one of the file's words as that gives it.
struct EncodingSample {
    QString name;
    QString title;
    QString word;
};

/// Rows as they were read, for the player to check and correct.
struct RowsPreview {
    QStringList sheets;
    /// Whether ReadOptions::everySheet is a choice.
    bool canJoinSheets = false;
    /// Set for a list that is not Unicode, the likeliest first.
    QList<EncodingSample> encodings;
    /// The options with the guesses filled in. Separator and header stay unset if the format has none.
    ReadOptions used;
    /// One heading for each column, which may be empty.
    QStringList headings;
    QList<Row> rows;
    /// One for each row.
    QList<RowRole> roles;
    /// The lines that were taken for cards, and gave none.
    QSet<int> skippedLines;
    /// Whether the sides are the only columns.
    bool hasTwoColumns = false;
    /// Whether the source has HTML that it does not declare.
    bool hasHtml = false;
    /// Whether the source has hidden rows or columns that are not empty.
    bool hasHidden = false;
    /// Whether anything that is hidden has been read.
    bool usesHidden = false;
    /// Whether a row was skipped because the file that it names is missing.
    bool lacksFiles = false;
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
    /// These two are set for a shared deck.
    Edition edition;
    Opening opening;
    /// Set for a list, a spreadsheet or Anki's notes.
    std::optional<RowsPreview> preview;
    /// For picture files: the upright size of each entry's original.
    QList<QSize> sizes;
    /// Holds the copied pictures and sounds, if the source was read for a library.
    std::shared_ptr<QTemporaryDir> folder;

    /// Whether the cards can be played unseen. Every doubt and every skipped row has a note.
    [[nodiscard]] bool isCertain() const { return !preview || (preview->hasTwoColumns && notes.isEmpty()); }
};

} // namespace memorygame
