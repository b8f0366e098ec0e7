#pragma once

#include <QString>

namespace memorygame {

enum class Stream { Output, Errors };

/// Writes UTF-8 to a file or a pipe, and any script to a console.
void print(Stream stream, const QString& text);

} // namespace memorygame
