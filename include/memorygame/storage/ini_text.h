#pragma once

#include <QVariantMap>

namespace memorygame {

/// The text of an INI file with `values` set in it, as QSettings reads them, and its other keys as they were.
/// QSettings cannot do the writing: it names no cause for a failure, and a full disk can empty its file.
[[nodiscard]] QByteArray withIniValues(const QByteArray& ini, const QVariantMap& values);

} // namespace memorygame
