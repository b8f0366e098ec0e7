#pragma once

#include <QString>

#include <string_view>

namespace memorygame {

/// One of the engine's stable keys as a QString.
[[nodiscard]] inline QString keyText(std::string_view key) {
    return QString::fromLatin1(key.data(), static_cast<qsizetype>(key.size()));
}

} // namespace memorygame
