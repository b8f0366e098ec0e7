#pragma once

#include "memorygame/decks/zip_files.h"

namespace memorygame {

/// Names and contents by turns, each ended by a form feed, so that mutations reach the parsers and not a
/// checksum.
class LooseArchive : public Archive {
public:
    explicit LooseArchive(const QByteArray& bytes) : m_parts(bytes.split('\f')) {}

    [[nodiscard]] qint64 fileCount() const override { return m_parts.size() / 2; }
    [[nodiscard]] File file(qint64 index) const override {
        return {m_parts[index * 2], m_parts[index * 2 + 1].size()};
    }

    [[nodiscard]] Pieces open(qint64 index) const override {
        return [bytes = m_parts[index * 2 + 1]]() mutable { return Piece{std::exchange(bytes, {})}; };
    }

private:
    QByteArrayList m_parts;
};

} // namespace memorygame
