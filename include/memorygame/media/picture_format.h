#pragma once

#include <QByteArray>

namespace memorygame {

/// Whether a file of this format, as QImageReader names it, ends before its picture does. Qt reads some
/// such files without complaint, and fills in what is missing.
[[nodiscard]] bool isCutOff(const QByteArray& bytes, const QByteArray& format);

} // namespace memorygame
