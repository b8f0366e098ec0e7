#pragma once

#include "memorygame/decks/read_options.h"
#include "memorygame/import/row.h"

namespace memorygame {

/// Splits text with LF line ends into rows as RFC 4180 does, but also allows spaces around quotes, and
/// reads a quote that does not enclose a whole field as text. Rows with nothing in them are left out.
/// Stops after `maxRows`.
[[nodiscard]] QList<Row> splitRows(QStringView text, const Separator& separator, qsizetype maxRows);

/// Reads "tab", "space" or "line". Any other option is the separator itself.
[[nodiscard]] Separator separatorFromOption(const QString& option);

[[nodiscard]] QString titleOf(const Separator& separator);

} // namespace memorygame
