#pragma once

#include <QString>

namespace memorygame {

struct DecodedText {
    QString text;
    /// Set when the encoding is a guess.
    QString note;
    /// Set when the bytes are not text.
    QString error;
};

/// Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252.
[[nodiscard]] DecodedText decodeText(const QByteArray& bytes);

} // namespace memorygame
