#pragma once

#include "memorygame/import/importer.h"
#include "memorygame/import/row.h"

#include <functional>

namespace memorygame {

/// Rows and columns of plain text, from a list, a spreadsheet, a document or one of Anki's note types.
struct SourceRows {
    /// Titles and a header are looked for this far down, and do not count towards the limit on rows.
    static constexpr qsizetype topRows = 10;
    /// A reader can stop at this many rows, because the source will be refused.
    static constexpr qsizetype tooManyRows = Deck::maxRows + topRows + 1;

    QList<Row> rows;
    /// Set if the format keeps its headings apart from the rows.
    QStringList headings;
    /// Columns that are not fields, from 0.
    QList<qsizetype> ignoredColumns;
    /// Set if the format says which columns each side shows, in the order in which it shows them.
    QList<qsizetype> frontColumns;
    QList<qsizetype> backColumns;
    /// Whether a program wrote the rows as cards, so that there are no titles or bullets to look for.
    bool isTidy = false;
    bool mayNameFiles = true;
    /// Whether texts may begin with the apostrophes of own_list.h.
    bool hasGuards = false;
    /// Copy a picture or a sound out of the source's package, if it has one.
    std::function<MediaKey(const QString& name)> unpackPicture;
    std::function<MediaKey(const QString& name)> unpackSound;
};

/// Turns rows into entries. It guesses what `options` leaves open, and notes each guess.
[[nodiscard]] Reading readRows(SourceRows source, const ReadOptions& options, const ImportJob& job);

[[nodiscard]] QString tooManyRowsProblem();

} // namespace memorygame
