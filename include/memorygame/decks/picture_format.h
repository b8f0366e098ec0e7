#pragma once

#include <QByteArray>

namespace memorygame {

/// Whether the file is HEIC or AVIF, which Qt cannot read.
[[nodiscard]] bool isHeif(const QByteArray& bytes);

/// Whether a file of this format, as QImageReader names it, ends before its picture does. Qt reads some
/// such files without complaint, and fills in what is missing.
[[nodiscard]] bool isCutOff(const QByteArray& bytes, const QByteArray& format);

} // namespace memorygame
