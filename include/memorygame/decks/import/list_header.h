#pragma once

#include <QStringList>

#include <optional>

namespace memorygame {

/// Which columns of a word list hold the two sides, from 0.
struct Columns {
    qsizetype front = 0;
    qsizetype back = 1;
};

/// The columns that a header row names, or nothing if these fields are not a header.
[[nodiscard]] std::optional<Columns> headerColumns(const QStringList& fields);

/// Whether this could head a list with a single column.
[[nodiscard]] bool isHeading(const QString& field);

} // namespace memorygame
