#pragma once

#include <QDateTime>
#include <QList>

// What a file held before it was replaced or removed is kept beside it, as NAME.kept-TIME, so that the
// player can have it back. Failures are reported as in files.h.

namespace memorygame::disk {

/// Decides when a kept item expires. A jump of the clock looks just like a long absence, so when the days
/// first seem to be over, they are counted a second time.
struct Retention {
    static constexpr int days = 30;

    enum class Step { Wait, CountAgain, Remove };

    QDateTime since;
    /// Valid once the second count has begun.
    QDateTime countedAgainSince;

    [[nodiscard]] Step nextStep() const;
};

struct KeptVersion : Retention {
    QString path;
};

/// Newest first.
[[nodiscard]] QList<KeptVersion> keptVersions(const QString& path);

[[nodiscard]] QString replaceAndKeep(const QString& path, const QByteArray& bytes);

/// Needs no room for data, so it works on a disk that is full.
[[nodiscard]] QString removeAndKeep(const QString& path);

/// Applies Retention::nextStep() to each version, and returns whether any was removed.
bool removeExpiredVersions(const QString& path);

[[nodiscard]] QString removeForGood(const KeptVersion& version);

} // namespace memorygame::disk
