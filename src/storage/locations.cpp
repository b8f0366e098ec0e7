#include "memorygame/storage/locations.h"

#include <QStandardPaths>

namespace memorygame {

Locations Locations::standard() {
    const auto folder = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/memory-game";
    };
    return {.settingsFile = folder(QStandardPaths::GenericConfigLocation) + "/settings.ini",
            .dataFolder = folder(QStandardPaths::GenericDataLocation)};
}

} // namespace memorygame
