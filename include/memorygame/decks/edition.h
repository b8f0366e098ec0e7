#pragma once

#include <QString>

#include <tuple>

namespace memorygame {

/// Which deck a shared file holds, and in which state.
struct Edition {
    /// A digest that is equal in every file of one deck, and reveals nothing else.
    QString origin;
    /// When the deck was last changed, in milliseconds since 1970. Files of version 3 have none.
    qint64 date = 0;
    /// For a file without a date, the time that its zip archive gives, in milliseconds since 1970.
    qint64 fileTime = 0;

    [[nodiscard]] bool isDated() const { return date != 0; }
    /// Every undated file is older than every dated one.
    [[nodiscard]] bool isOlderThan(const Edition& other) const {
        return std::tie(date, fileTime) < std::tie(other.date, other.fileTime);
    }

    bool operator==(const Edition&) const = default;
};

} // namespace memorygame
