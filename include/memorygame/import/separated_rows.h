#pragma once

#include "memorygame/decks/read_options.h"

#include <QList>

namespace memorygame {

struct Row {
    /// The line on which the row starts, from 1.
    int line = 0;
    /// The fields are trimmed, and have no enclosing quotes.
    QStringList fields;
    /// Whether a quotation mark was read as text, and whether such a mark opened a field.
    bool hasLooseQuote = false;
    bool hasUnclosedQuote = false;
    /// Whether a quoted field holds both a line break and the separator, as it would between two ditto marks.
    bool mayEncloseRows = false;

    [[nodiscard]] qsizetype filledFields() const { return fields.size() - fields.count(QString()); }
};

/// Splits text with LF line ends into rows as RFC 4180 does, but also allows spaces around quotes, and
/// reads a quote that does not enclose a whole field as text. Rows with nothing in them are left out.
/// Stops after `maxRows`.
[[nodiscard]] QList<Row> splitRows(QStringView text, const Separator& separator, qsizetype maxRows);

/// Reads "tab", "space" or "line". Any other option is the separator itself.
[[nodiscard]] Separator separatorFromOption(const QString& option);

[[nodiscard]] QString titleOf(const Separator& separator);

} // namespace memorygame
