#pragma once

#include "memorygame/room/room_game.h"
#include "memorygame/session/options.h"

#include <QTimer>

namespace memorygame {

/// A room's side of the network. It passes what devices send to the door and the game, and tells each device
/// what those say that it may know.
class Devices : public QObject {
    Q_OBJECT

public:
    /// The door must outlive it.
    explicit Devices(Door& door);
    /// Tells the devices that the room has closed.
    ~Devices() override;

    /// Returns why it failed, as a sentence, or nothing. Call it once. With no `place`, it takes the
    /// likeliest local address.
    [[nodiscard]] QString listen(const std::optional<RoomPlace>& place);
    /// Null for none. The game must live until the next call.
    void setGame(RoomGame* game, const ServedFiles& files);

    /// With the room's secret.
    [[nodiscard]] QString invitation() const { return "http://" + host() + m_secretPage; }
    [[nodiscard]] QString host() const { return m_server->host(); }
    [[nodiscard]] const QImage& qrCode() const { return m_qrCode; }
    /// Where else a room could listen, if this computer is in several networks.
    [[nodiscard]] const std::optional<RoomPlace>& otherPlace() const { return m_otherPlace; }

    /// Phones remember an address, and a firewall's rule may name a port, so a room tries this one first.
    static constexpr quint16 usualPort = 7247;

private:
    [[nodiscard]] RoomServer::Listener listener();
    void read(Connection connection, const QByteArray& message);
    /// What changes in one pass of the event loop is told in one message.
    void tellSoon(Connection connection);
    void tell();
    [[nodiscard]] QJsonObject newsFor(Connection connection);

    Door& m_door;
    RoomGame* m_game = nullptr;
    QString m_secretPage;
    ServedFiles m_pages;
    QImage m_qrCode;
    std::optional<RoomPlace> m_otherPlace;
    QSet<Connection> m_untold;
    QTimer m_telling;
    std::unique_ptr<RoomServer> m_server;
};

} // namespace memorygame
