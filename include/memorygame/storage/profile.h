#pragma once

#include "memorygame/storage/game_store.h"
#include "memorygame/storage/settings.h"

namespace memorygame {

/// All that is stored for one person: their settings, unfinished game, history and practice record.
class Profile : public QObject {
    Q_OBJECT

public:
    explicit Profile(const Locations& locations);
    /// Tries once more to store any unsaved settings.
    ~Profile() override;

    [[nodiscard]] const Locations& locations() const { return m_locations; }
    [[nodiscard]] GameStore& games() { return m_games; }
    [[nodiscard]] const Settings& settings() const { return m_settings; }

    /// The change holds for this run even if it cannot be stored. It is then tried again with the next one.
    void changeSettings(const std::function<void(Settings&)>& change);
    /// The change is not stored, and holds until the player changes the same settings. It emits nothing.
    void overrideSettings(const std::function<void(Settings&)>& change);

signals:
    void settingsChanged();
    /// Each signal carries a sentence for the player, and is not repeated until storing has worked again.
    /// gamesFailed() reports that recovery with an empty notice.
    void settingsFailed(const QString& notice);
    void gamesFailed(const QString& notice);

private:
    Locations m_locations;
    Settings m_settings;
    /// The settings as this window last read or wrote them.
    Settings m_stored;
    GameStore m_games;
};

/// Removes cleared scores that can no longer be restored, and what killed programs left half written.
void tidyProfile(const Locations& locations);

} // namespace memorygame
