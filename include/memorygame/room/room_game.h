#pragma once

#include "memorygame/room/door.h"

#include <QJsonObject>

namespace memorygame {

/// One of the ways in which a room's guests play. Guests are known by their names.
class RoomGame : public QObject {
    Q_OBJECT

public:
    /// Call it at the start, and whenever someone has come, gone or been removed.
    virtual void follow(const QList<Guest>& guests) = 0;
    virtual void press(const QString& guest, const PressRequest& request) = 0;
    /// The game as this guest's page shows it. Empty if they have none.
    [[nodiscard]] virtual QJsonObject takeNews(const QString& guest) = 0;

signals:
    /// takeNews() has something new for this guest.
    void changed(const QString& guest);
};

} // namespace memorygame
