#pragma once

#include <QCoreApplication>

namespace memorygame {

/// Translates for code that is in no class with a tr() of its own.
struct Text {
    Q_DECLARE_TR_FUNCTIONS(Text)
};

} // namespace memorygame
