#pragma once

#include <QDateTime>
#include <QString>

#include <optional>

namespace memorygame {

// A workbook stores numbers, dates and times as bare numbers, and a code for how each is shown (ECMA-376,
// part 1, 18.8.31). Only the everyday codes are understood, and the others give nothing rather than a guess.

/// The code of a format that workbooks name by its number alone.
[[nodiscard]] QString builtInNumberFormat(int id);

/// Formats a number as a spreadsheet would, in the user's locale. An empty code is General.
[[nodiscard]] std::optional<QString> formatNumber(double value, const QString& code, bool countsFrom1904);

/// A format can also add to a cell's text, or hide it.
[[nodiscard]] QString formatText(const QString& text, const QString& code);

/// Converts a time to the count of days that a workbook with the 1900 date system stores.
[[nodiscard]] double serialOf(const QDateTime& time);

} // namespace memorygame
