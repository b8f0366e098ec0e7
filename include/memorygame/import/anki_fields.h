#pragma once

#include "memorygame/import/list_preamble.h"
#include "memorygame/import/rows_reader.h"

namespace memorygame {

// These functions turn the fields of Anki's notes into what its cards show. A cloze becomes a row for each of
// its numbers: the text with a gap, and in the next column what fills it.

/// The first template of a note type.
struct CardTemplate {
    QString question;
    QString answer;
};

/// How many levels all these decks have in common. A deck is the list of its parents and itself.
[[nodiscard]] qsizetype sharedLevels(const QList<QStringList>& decks);

/// For the notes of one type, whose field names are the headings. It also sets the columns of each side.
void readNoteFields(SourceRows& source, const CardTemplate& card);

/// For a text export, which has no templates.
void readExportedFields(QList<Row>& rows, const Preamble& preamble);

} // namespace memorygame
