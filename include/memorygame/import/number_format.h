#pragma once

#include <QDateTime>
#include <QString>

namespace memorygame {

// A workbook stores numbers, dates and times as bare numbers, and a code for how each is shown (ECMA-376,
// part 1, 18.8.31).

/// The code of a format that workbooks name by its number alone. Empty for General.
[[nodiscard]] QString builtInNumberFormat(int id);

/// Formats a number as a spreadsheet would, in the user's locale.
[[nodiscard]] QString formatNumber(double value, const QString& code, bool countsFrom1904);

/// Converts a time to the count of days that a workbook with the 1900 date system stores.
[[nodiscard]] double serialOf(const QDateTime& time);

} // namespace memorygame
