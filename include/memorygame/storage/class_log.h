#pragma once

#include "memorygame/engine/schedule.h"
#include "memorygame/storage/locations.h"

#include <QDate>
#include <QMap>

namespace memorygame {

/// One lesson that a pupil has finished on another device.
struct PupilResult {
    /// A random number that the lesson has in every copy of its result.
    quint32 lesson = 0;
    QString name;
    QDate day;
    QList<WordId> words;
    /// Each missed word, with what it was first mistaken for.
    QMap<WordId, WordId> missed;

    bool operator==(const PupilResult&) const = default;
};

/// The results that one teacher has collected for one deck. A line that this version cannot read is skipped,
/// and kept.
class ClassLog {
public:
    ClassLog(const Locations& teacher, const QString& deck);

    [[nodiscard]] QList<PupilResult> read() const;
    /// Makes both changes or neither, and returns why it failed, or nothing.
    [[nodiscard]] QString change(const QList<PupilResult>& added, const QList<PupilResult>& removed) const;

private:
    QString m_path;
};

} // namespace memorygame
