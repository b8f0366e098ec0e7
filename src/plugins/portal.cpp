#include "memorygame/ui/look/desktop_settings.h"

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
                    SLOT(takeOne(QString, QString, QDBusVariant)));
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

    void takeOne(const QString& group, const QString& key, const QDBusVariant& value) const {
        m_changed({{group + '/' + key, value.variant()}});
    }

private: // NOLINT(readability-redundant-access-specifiers): it ends the slots
    std::function<void(const QVariantHash&)> m_changed;
};

} // namespace memorygame

#include "portal.moc"
