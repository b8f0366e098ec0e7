#pragma once

#include <QList>
#include <QString>

namespace memorygame {

/// Those up to Pipe are detected, and are preferred in this order. Space and Colon must be asked for.
enum class Separator { Tab, Semicolon, TightComma, Equals, Dash, Comma, Pipe, Colon, Space, None };

[[nodiscard]] QString separatorTitle(Separator separator);

struct Row {
    /// Where it starts, from 1.
    int line = 0;
    /// Trimmed, without quotes.
    QStringList fields;
    /// Whether a quotation mark was read as text, and whether one of those opened a field.
    bool hasLooseQuote = false;
    bool hasUnclosedQuote = false;
    /// Whether a quoted field holds both a line break and the separator, as it would between two ditto marks.
    bool mayEncloseRows = false;

    [[nodiscard]] qsizetype filledFields() const { return fields.size() - fields.count(QString()); }
};

/// Splits text with LF line ends into rows as RFC 4180 does, but also allows spaces around quotes, and
/// reads a quote that does not enclose a whole field as text. Rows with nothing in them are left out.
/// Stops after `maxRows`.
[[nodiscard]] QList<Row> splitRows(QStringView text, Separator separator, qsizetype maxRows);

} // namespace memorygame
