#pragma once

#include "memorygame/decks/import/table_reader.h"

class QXmlStreamReader;

namespace memorygame {

class Package;

// What the readers of spreadsheets share.

struct Sheet {
    QString name;
    bool isHidden = false;
    /// Gives up to SourceTable::tooManyRows.
    std::function<QList<Row>()> rows;
};

/// Reads the sheet that was chosen, or else the first on show that has pairs, or else the longest.
[[nodiscard]] Reading readWorkbook(const QList<Sheet>& sheets, const Package& package);

/// Puts text into a row as a list would have it. Columns beyond the limit are left out.
void setCell(Row& row, qsizetype column, const QString& text);

/// Moves to the next element of this name within the element that the reader is in, at any depth. `depth`
/// starts at 0 and is kept between calls, and the caller reads each element that is found to its end.
[[nodiscard]] bool findElement(QXmlStreamReader& xml, QStringView name, int& depth);

/// By its name without a prefix.
[[nodiscard]] QString attribute(const QXmlStreamReader& xml, QStringView name);

} // namespace memorygame
