#pragma once

#include <QString>

namespace memorygame {

/// The order of names in a list: in any letter case, and with "Unit 2" before "Unit 10".
[[nodiscard]] bool comesBefore(const QString& one, const QString& other);

} // namespace memorygame
