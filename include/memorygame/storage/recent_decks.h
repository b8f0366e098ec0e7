#pragma once

#include "memorygame/storage/locations.h"

#include <QStringList>

namespace memorygame {

/// The ids of the library's decks that one person has played, the latest first. Every call goes to the disk.
class RecentDecks {
public:
    explicit RecentDecks(const Locations& person) : m_path(person.dataFolder + "/recent-decks.txt") {}

    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] QStringList read() const;
    /// A failure is not reported, because it costs only the order of some tiles.
    void add(const QStringList& newer, const QStringList& older = {}) const;

private:
    QString m_path;
};

} // namespace memorygame
