#pragma once

#include "memorygame/decks/read_options.h"
#include "memorygame/import/row.h"

namespace memorygame {

/// What a word above a column says about it. Other is a common heading that says nothing more.
enum class Heading { Unknown, Front, Back, Language, Part, Other };

[[nodiscard]] Heading headingOf(const QString& field);

/// The code of the language that the field names, or nothing.
[[nodiscard]] QString languageCodeOf(const QString& field);

/// Whether the heading is a front's, a back's or a language's.
[[nodiscard]] bool namesSide(const QString& heading);

/// Finds the sides in an unmistakable header: a front and a back, or two languages by name.
[[nodiscard]] std::optional<Columns> headerColumns(const QStringList& fields);

enum class HeaderOdds { None, Some, Good, Sure };

/// How likely the first of these rows is to be a header.
[[nodiscard]] HeaderOdds headerOdds(const QList<const Row*>& rows);

} // namespace memorygame
