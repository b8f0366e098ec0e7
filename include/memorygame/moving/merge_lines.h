#pragma once

#include <QString>

namespace memorygame {

struct MergedLines {
    int added = 0;
    /// Why the file could not be changed.
    QString error;
};

/// Gives a file with a line of JSON for each event those of `lines` that it lacks, in the order of the field
/// `time`. A line that is there twice is two events.
[[nodiscard]] MergedLines mergeLines(const QString& path, const QByteArray& lines, QStringView time);

} // namespace memorygame
