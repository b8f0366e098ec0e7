#include "room/server.h"

#include <QNetworkInterface>
#include <QRegularExpression>

#include <qrcodegen.hpp>

namespace memorygame {
namespace {

bool isPrivate(const QHostAddress& address) {
    const auto isIn = [&](const char* subnet) {
        return address.isInSubnet(QHostAddress::parseSubnet(subnet));
    };
    return isIn("10.0.0.0/8") || isIn("172.16.0.0/12") || isIn("192.168.0.0/16");
}

/// The bridges of virtual machines and containers pass for cables, so they are known by their names.
int unlikelinessOf(const QNetworkInterface& network) {
    static const QRegularExpression madeUp("^(br-|docker|lx|podman|vboxnet|veth|virbr)|virtual|vmnet|vpn",
                                           QRegularExpression::CaseInsensitiveOption);
    if (network.humanReadableName().contains(madeUp))
        return 2;
    if (network.type() == QNetworkInterface::Wifi)
        return 0;
    return network.type() == QNetworkInterface::Ethernet ? 1 : 2;
}

} // namespace

class RoomPlugin : public QObject, public RoomTools {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "memory-game.RoomTools/1")
    Q_INTERFACES(memorygame::RoomTools)

public:
    [[nodiscard]] QStringList localAddresses() const override {
        QList<QNetworkInterface> networks = QNetworkInterface::allInterfaces();
        std::ranges::stable_sort(networks, {}, unlikelinessOf);
        QStringList addresses;
        for (const QNetworkInterface& network : std::as_const(networks)) {
            for (const QNetworkAddressEntry& entry : network.addressEntries()) {
                if (network.flags().testFlag(QNetworkInterface::IsRunning) && isPrivate(entry.ip()))
                    addresses.append(entry.ip().toString());
            }
        }
        return addresses;
    }

    [[nodiscard]] Listening listen(const QString& address, quint16 port,
                                   const RoomServer::Listener& listener) const override {
        return startServer(address, port, listener);
    }

    [[nodiscard]] QImage qrCode(const QString& text) const override {
        using qrcodegen::QrCode;
        constexpr int margin = 4;
        const QrCode code = QrCode::encodeText(text.toUtf8().constData(), QrCode::Ecc::LOW);
        QImage image(QSize(1, 1) * (code.getSize() + margin * 2), QImage::Format_Grayscale8);
        for (int y = 0; y < image.height(); ++y) {
            for (int x = 0; x < image.width(); ++x)
                image.scanLine(y)[x] = code.getModule(x - margin, y - margin) ? 0 : 255;
        }
        return image;
    }
};

} // namespace memorygame

#include "room.moc"
