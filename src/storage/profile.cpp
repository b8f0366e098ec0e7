#include "memorygame/storage/profile.h"

#include "memorygame/platform/files.h"

#include <QFileInfo>

namespace memorygame {

Profile::Profile(const Locations& locations)
    : m_locations(locations), m_settings(readSettings(locations.settingsFile)), m_stored(m_settings),
      m_games(locations) {
    connect(&m_games, &GameStore::failureChanged, this, [this](const QString& reason) {
        emit gamesFailed(reason.isEmpty() ? QString()
                                          : tr("The game cannot save (%1). You can play on.").arg(reason));
    });
}

Profile::~Profile() {
    (void)writeSettings(m_locations.settingsFile, m_stored, m_settings);
}

void Profile::changeSettings(const std::function<void(Settings&)>& change) {
    const Settings before = m_settings;
    const bool wasFailing = m_stored != before;
    change(m_settings);
    const QString error = writeSettings(m_locations.settingsFile, m_stored, m_settings);
    if (error.isEmpty())
        m_stored = m_settings;
    else if (!wasFailing)
        emit settingsFailed(tr("The settings cannot be saved (%1). They last until you quit.").arg(error));
    if (m_settings != before)
        emit settingsChanged();
}

void Profile::overrideSettings(const std::function<void(Settings&)>& change) {
    change(m_settings);
    change(m_stored);
}

void tidyProfile(const Locations& locations) {
    disk::removeExpiredVersions(locations.historyFile());
    disk::removeOldDrafts(locations.dataFolder);
    disk::removeOldDrafts(QFileInfo(locations.settingsFile).path());
}

} // namespace memorygame
