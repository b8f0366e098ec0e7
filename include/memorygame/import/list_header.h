#pragma once

#include "memorygame/import/separated_rows.h"

namespace memorygame {

/// What a word above a column says about it.
enum class Heading {
    Unknown,
    Front,
    Back,
    Language,
    /// A common heading for a column that may be a side, such as "country".
    Side,
    /// A common heading for a column that seldom is a side, such as "id" or "level".
    Aside
};

[[nodiscard]] Heading headingOf(const QString& field);

/// The code of the language that the field names, or nothing.
[[nodiscard]] QString languageCodeOf(const QString& field);

/// Finds the sides in an unmistakable header: a front and a back, or two languages by name.
[[nodiscard]] std::optional<Columns> headerColumns(const QStringList& fields);

/// Whether the first of these rows is likely to be a header, by its words or by what stands below them.
[[nodiscard]] bool seemsToBeHeader(const QList<Row>& rows);

} // namespace memorygame
