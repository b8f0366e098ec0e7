#pragma once

#include "support/files.h"

#include <gmock/gmock.h>

namespace memorygame {

/// Matches a QString that contains `part`, or a QStringList with such a string.
MATCHER_P(Mentions, part, "") { // NOLINT
    return QStringList(arg).join('\n').contains(QString(part));
}

} // namespace memorygame
