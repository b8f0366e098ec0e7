#pragma once

#include "memorygame/import/separated_rows.h"

#include <optional>

namespace memorygame {

/// A word list split into rows and columns.
struct SplitList {
    Separator separator;
    QList<Row> rows;
    /// Says what was chosen, where the text could have been split another way.
    QString note;
};

/// Splits by `separator`, or else by the one that splits the most rows. Stops after `maxRows`.
[[nodiscard]] SplitList splitList(const QString& text, const std::optional<Separator>& separator,
                                  qsizetype maxRows);

/// Whether the row is a heading in Markdown. With two sides and one `#`, as in "# of days,Anzahl", it is a
/// card.
[[nodiscard]] bool isSectionTitle(const Row& row);

} // namespace memorygame
