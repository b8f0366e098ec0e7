#pragma once

#include "memorygame/engine/schedule.h"
#include "memorygame/storage/deck_files.h"
#include "memorygame/storage/locations.h"

#include <QDate>
#include <QList>

namespace memorygame {

/// The day of the player's own calendar.
[[nodiscard]] inline Day currentDay() {
    return QDate::currentDate().toJulianDay();
}

/// One person's attempts, in a file for each deck, from which their schedules are worked out. Lines are only
/// ever added, and one that this version cannot read is skipped.
class PracticeLog {
public:
    explicit PracticeLog(const Locations& person) : m_files{person.practiceFolder()} {}

    [[nodiscard]] bool knows(const QString& deck) const;
    /// Includes the attempts that could not be stored yet.
    [[nodiscard]] Schedule read(const QString& deck) const;

    /// An attempt that cannot be stored is tried again with the next.
    void add(const QString& deck, const Attempt& attempt);
    void retry();
    /// Why something is still to be stored, or nothing.
    [[nodiscard]] const QString& failure() const { return m_failure; }

private:
    DeckFiles m_files;
    QList<std::pair<QString, Attempt>> m_unstored;
    QString m_failure;
};

} // namespace memorygame
