#pragma once

#include <QString>

namespace memorygame {

/// A sentence that names the format of a file which is not a word list, and says what to do. Empty for a
/// list.
[[nodiscard]] QString otherFormatProblem(const QByteArray& bytes, const QString& suffix);

} // namespace memorygame
