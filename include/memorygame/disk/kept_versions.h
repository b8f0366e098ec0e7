#pragma once

#include <QDateTime>
#include <QList>

// What a file held before it was replaced or removed is kept beside it, as NAME.kept-TIME, so that the
// player can have it back. Failures are reported as in files.h.

namespace memorygame::disk {

struct KeptVersion {
    static constexpr int days = 30;

    QString path;
    QDateTime since;

    [[nodiscard]] bool hasExpired() const { return since.addDays(days) < QDateTime::currentDateTimeUtc(); }
};

/// Newest first, with those that have expired and are not yet removed.
[[nodiscard]] QList<KeptVersion> keptVersions(const QString& path);

[[nodiscard]] QString replaceAndKeep(const QString& path, const QByteArray& bytes);

/// Needs no room for data, so it works on a disk that is full.
[[nodiscard]] QString removeAndKeep(const QString& path);

/// Removes the file's expired versions for good, and returns whether there were any.
bool removeExpiredVersions(const QString& path);

[[nodiscard]] QString removeForGood(const KeptVersion& version);

} // namespace memorygame::disk
