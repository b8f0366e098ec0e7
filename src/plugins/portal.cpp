#include "memorygame/ui/common/desktop_settings.h"

#include <QCoreApplication>
#include <QDBusArgument>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace memorygame {

class PortalPlugin : public QObject, public DesktopSettings {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID "memory-game.DesktopSettings/1")
    Q_INTERFACES(memorygame::DesktopSettings)

public:
    PortalPlugin() { moveToThread(QCoreApplication::instance()->thread()); }

    void watch(const QStringList& groups, const std::function<void(const QVariantHash&)>& changed) override {
        m_changed = changed;
        QDBusMessage call = QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop",
                                                           "/org/freedesktop/portal/desktop",
                                                           "org.freedesktop.portal.Settings", "ReadAll");
        call << groups;
        QDBusConnection bus = QDBusConnection::sessionBus();
        bus.connect(call.service(), call.path(), call.interface(), "SettingChanged", this,
                    SLOT(takeOne(QDBusMessage)));
        bus.callWithCallback(call, this, SLOT(takeAll(QDBusMessage)));
    }

private slots:
    void takeAll(const QDBusMessage& reply) const {
        if (reply.signature() != "a{sa{sv}}")
            return;
        const auto groups = qdbus_cast<QMap<QString, QVariantMap>>(reply.arguments().constFirst());
        QVariantHash settings;
        for (const auto& [group, values] : groups.asKeyValueRange()) {
            for (const auto& [key, value] : values.asKeyValueRange())
                settings.insert(group + '/' + key, value);
        }
        m_changed(settings);
    }

    /// A slot that named QDBusVariant could not be connected before something else had used that type.
    void takeOne(const QDBusMessage& signal) const {
        const QVariantList parts = signal.arguments();
        if (signal.signature() == "ssv")
            m_changed({{parts[0].toString() + '/' + parts[1].toString(),
                        parts[2].value<QDBusVariant>().variant()}});
    }

private: // NOLINT(readability-redundant-access-specifiers): it ends the slots
    std::function<void(const QVariantHash&)> m_changed;
};

} // namespace memorygame

#include "portal.moc"
