#pragma once

#include <QHash>
#include <QImage>
#include <QtPlugin>

#include <chrono>
#include <functional>
#include <memory>

namespace memorygame {

/// Identifies one device's WebSocket. It is never 0, and never used again.
using Connection = quint64;

struct ServedFile {
    QByteArray type;
    QByteArray bytes;
    /// Whether the address of this file also takes a WebSocket.
    bool isPage = false;
};

/// By the exact target of a request, such as "/". The file with an empty key answers any other, as not found.
using ServedFiles = QHash<QString, ServedFile>;

/// Serves files from memory, and carries messages. It refuses other sites' pages, any name for this computer
/// but its address, and whatever is past a limit. Destroying it ends every connection.
class RoomServer {
public:
    // A browser opens up to seven connections, and a whole class may come through one router.
    static constexpr int mostConnections = 600;
    static constexpr int mostConnectionsFromOneAddress = 300;
    static constexpr int mostNewConnectionsASecond = 500;
    static constexpr int mostMessagesASecond = 30;
    static constexpr int mostMessageBytes = 1024;
    static constexpr int mostHeaderBytes = 16 * 1024;
    /// A device that has not read this many is dropped.
    static constexpr int mostUnsentMessages = 64;
    /// How long a request may take to arrive, and a WebSocket may be silent.
    static constexpr std::chrono::seconds longestSilence{8};
    static constexpr std::chrono::seconds longestDownload{30};

    /// These are called on the server's own thread.
    struct Listener {
        /// `page` is the key of its file, and `address` the device's.
        std::function<void(Connection, const QString& page, const QString& address)> opened;
        std::function<void(Connection, const QByteArray& message)> received;
        std::function<void(Connection)> closed;
    };

    virtual ~RoomServer() = default;

    /// Where it listens, as a browser writes it: "192.168.1.20:7247".
    [[nodiscard]] virtual QString host() const = 0;
    /// Replaces all that is served. Nothing is answered before the first call.
    virtual void serve(const ServedFiles& files) = 0;
    virtual void send(Connection connection, const QByteArray& message) = 0;
};

/// What a room needs of libraries for the network and for QR codes.
class RoomTools {
public:
    enum class Failure { NotAnAddressOfThisComputer, PortRefused };

    struct Listening {
        std::unique_ptr<RoomServer> server;
        /// It counts only if there is no server.
        Failure failure = Failure::NotAnAddressOfThisComputer;
    };

    virtual ~RoomTools() = default;

    /// This computer's private IPv4 addresses. The one that phones are likeliest to reach comes first.
    [[nodiscard]] virtual QStringList localAddresses() const = 0;
    [[nodiscard]] virtual Listening listen(const QString& address, quint16 port,
                                           const RoomServer::Listener& listener) const = 0;
    /// Black on white, with one pixel for each module, and with its margin.
    [[nodiscard]] virtual QImage qrCode(const QString& text) const = 0;
};

} // namespace memorygame

Q_DECLARE_INTERFACE(memorygame::RoomTools, "memory-game.RoomTools/1")
