#pragma once

#include "memorygame/import/reading.h"

namespace memorygame {

struct DecodedText {
    QString text;
    /// Says if stray control characters were dropped.
    QStringList notes;
    /// Set when the bytes are not text in this encoding.
    QString error;
    /// False if another encoding might do.
    bool isInEncoding = true;
};

/// An empty `encoding` is Unicode: UTF-8, or what a byte order mark says.
[[nodiscard]] DecodedText decodeText(const QByteArray& bytes, const QString& encoding);

[[nodiscard]] bool isKnownEncoding(const QString& name);

/// The common encodings in which the bytes are text, with the usual one for the player's language first.
[[nodiscard]] QList<EncodingSample> encodingsFor(const QByteArray& bytes);

} // namespace memorygame
