#pragma once

#include <QVariantMap>

namespace memorygame {

/// Sets `values` in the text of an INI file, in a form that QSettings reads, and keeps the other keys.
/// QSettings cannot do the writing: it names no cause for a failure, and a full disk can empty its file.
[[nodiscard]] QByteArray withIniValues(const QByteArray& ini, const QVariantMap& values);

} // namespace memorygame
