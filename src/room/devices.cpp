#include "memorygame/room/devices.h"

#include "memorygame/platform/plugins.h"
#include "memorygame/web/web_page.h"

#include <QJsonDocument>

namespace memorygame {

Devices::Devices(Door& door) : m_door(door), m_secretPage('/' + newSecret()) {
    m_telling.setSingleShot(true);
    connect(&m_telling, &QTimer::timeout, this, &Devices::tell);
    connect(&door, &Door::answered, this, &Devices::tellSoon);
}

Devices::~Devices() {
    for (const Connection connection : m_door.visitors().keys())
        m_server->send(connection, R"({"stage":"closed"})");
}

QString Devices::listen(const std::optional<RoomPlace>& place) {
    const Plugin plugin = loadPlugin(PluginId::Room);
    const auto* tools = qobject_cast<RoomTools*>(plugin.object);
    if (!tools)
        return plugin.problem;
    const QStringList addresses = tools->localAddresses();
    if (!place && addresses.isEmpty())
        return tr("This computer is not in a local network. Connect it to the Wi-Fi that the phones use.");
    const auto [address, port] = place.value_or(RoomPlace{addresses.value(0), usualPort});
    RoomTools::Listening listening = tools->listen(address, port, listener());
    if (!listening.server && port == usualPort)
        listening = tools->listen(address, 0, listener());
    if (!listening.server)
        return listening.failure == RoomTools::Failure::PortRefused
                   ? tr("Port %1 is in use, or not allowed.").arg(port)
                   : tr("%1 is not one of this computer's addresses.").arg(address);
    m_server = std::move(listening.server);
    if (const qsizetype index = addresses.indexOf(address); index >= 0 && addresses.size() > 1)
        m_otherPlace = {addresses[(index + 1) % addresses.size()], usualPort};
    m_qrCode = tools->qrCode(invitation());
    const ServedFile page{"text/html; charset=utf-8", roomPage(host()), true};
    const QString gone = tr("There is no room at this address now. Scan the code on the big screen again.");
    m_pages = {{"/", page}, {m_secretPage, page}, {{}, {"text/plain; charset=utf-8", gone.toUtf8()}}};
    setGame(nullptr, {});
    return {};
}

RoomServer::Listener Devices::listener() {
    const auto post = [this](const std::function<void()>& call) {
        QMetaObject::invokeMethod(this, call, Qt::QueuedConnection);
    };
    return {[=, this](Connection connection, const QString& page, const QString& address) {
                post([=, this] { m_door.arrive(connection, address, page == m_secretPage); });
            },
            [=, this](Connection connection, const QByteArray& message) {
                post([=, this] { read(connection, message); });
            },
            [=, this](Connection connection) { post([=, this] { m_door.leave(connection); }); }};
}

void Devices::setGame(RoomGame* game, const ServedFiles& files) {
    m_game = game;
    ServedFiles all = m_pages;
    all.insert(files);
    m_server->serve(all);
    for (const Guest& guest : m_door.guests())
        tellSoon(guest.connection);
    if (!game)
        return;
    connect(game, &RoomGame::changed, this, [this](const QString& name) {
        if (const auto guest = std::ranges::find(m_door.guests(), name, &Guest::name);
            guest != m_door.guests().end())
            tellSoon(guest->connection);
    });
}

/// Every message is answered, so that a device knows whether its connection is alive.
void Devices::read(Connection connection, const QByteArray& message) {
    const DeviceRequest request = readRequest(message);
    if (std::holds_alternative<std::monostate>(request))
        return m_server->send(connection, "{}");
    const Guest* guest = m_door.guestAt(connection);
    if (const auto* join = std::get_if<JoinRequest>(&request))
        m_door.join(connection, *join);
    else if (const auto* back = std::get_if<ReturnRequest>(&request))
        m_door.comeBack(connection, back->seat);
    else if (guest && m_game)
        m_game->press(guest->name, std::get<PressRequest>(request));
    tellSoon(connection);
}

void Devices::tellSoon(Connection connection) {
    m_untold.insert(connection);
    if (!m_telling.isActive())
        m_telling.start();
}

void Devices::tell() {
    for (const Connection connection : std::exchange(m_untold, {})) {
        if (m_door.visitors().contains(connection))
            m_server->send(connection, QJsonDocument(newsFor(connection)).toJson(QJsonDocument::Compact));
    }
}

QJsonObject Devices::newsFor(Connection connection) {
    // In the order of Door::Stage.
    const QStringList stages{"outside", "knocking", "inside", "removed", "replaced"};
    const Door::Visitor visitor = m_door.visitors().value(connection);
    QJsonObject news{{"stage", stages[static_cast<int>(visitor.stage)]}, {"refusal", visitor.refusal}};
    if (const Guest* guest = m_door.guestAt(connection)) {
        news["guest"] = QJsonObject{{"name", guest->name}, {"emoji", guest->emoji}, {"seat", guest->secret}};
        if (const QJsonObject game = m_game ? m_game->takeNews(guest->name) : QJsonObject(); !game.isEmpty())
            news["game"] = game;
    }
    return news;
}

} // namespace memorygame
