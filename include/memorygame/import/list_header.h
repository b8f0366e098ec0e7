#pragma once

#include "memorygame/import/separated_rows.h"

namespace memorygame {

/// What a word above a column says about it.
enum class Heading {
    Unknown,
    Front,
    Back,
    Language,
    /// An everyday name for what may be a side, such as "country".
    Side,
    /// An everyday name for what seldom is one, such as "id" or "level".
    Aside
};

[[nodiscard]] Heading headingOf(const QString& field);

/// The code of the language that this names, or nothing.
[[nodiscard]] QString languageCodeOf(const QString& field);

/// The columns of a header that leaves no doubt: a front and a back, or two languages by name.
[[nodiscard]] std::optional<Columns> headerColumns(const QStringList& fields);

/// Whether the first of these rows is likely to be a header, by its words or by what stands below them.
[[nodiscard]] bool seemsToBeHeader(const QList<Row>& rows);

} // namespace memorygame
