#pragma once

#include <QStringList>

namespace memorygame {

struct DecodedText {
    QString text;
    /// Says if the encoding is a guess, or if stray control characters were dropped.
    QStringList notes;
    /// Set when the bytes are not text.
    QString error;
};

/// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
[[nodiscard]] DecodedText decodeText(const QByteArray& bytes);

} // namespace memorygame
