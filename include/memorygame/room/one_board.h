#pragma once

#include "memorygame/room/device_seat.h"
#include "memorygame/room/room_game.h"

#include <map>

namespace memorygame {

class Session;

/// The guests at the session's table, which the big screen shows. Those who have no seat watch.
class OneBoard : public RoomGame {
    Q_OBJECT

public:
    /// How long a game waits for a device, before a computer plays its turns.
    static constexpr std::chrono::seconds patience{10};

    /// The session must have a table.
    OneBoard(Session& session, ServedCards cards);

    void follow(const QList<Guest>& guests) override;
    void press(const QString& guest, const PressRequest& request) override;
    [[nodiscard]] QJsonObject takeNews(const QString& guest) override;

private:
    void seatStandIns();

    Session& m_session;
    QPointer<Table> m_table;
    GameTerms m_terms;
    Guests m_faces;
    ServedCards m_cards;
    QList<Guest> m_guests;
    std::map<QString, DeviceSeat> m_seats;
    Countdown m_wait;
};

} // namespace memorygame
