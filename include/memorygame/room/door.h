#pragma once

#include "memorygame/platform/clock.h"
#include "memorygame/room/request.h"
#include "memorygame/room/room_server.h"

#include <QSet>

#include <optional>

namespace memorygame {

/// Someone who has joined the room on a device, or asks to.
struct Guest {
    /// No two guests have the same.
    QString name;
    QString emoji;
    /// 0 while they are away.
    Connection connection = 0;
    /// With this, a device gets the seat back.
    QString secret;
    Milliseconds awaySince{0};
    bool hasHelp = false;

    [[nodiscard]] bool isHere() const { return connection != 0; }
};

/// 128 bits of the system's randomness, as text that an address can hold.
[[nodiscard]] QString newSecret();

/// Decides who comes into a room, and knows which connection is whose.
class Door : public QObject {
    Q_OBJECT

public:
    static constexpr int mostGuests = 40;
    /// After this many wrong codes, an address has no try for codeRest.
    static constexpr int mostTries = 5;
    static constexpr std::chrono::seconds codeRest{60};
    /// After this many from all addresses, the code changes.
    static constexpr int mostTriesOfACode = 100;

    /// Where a device stands.
    enum class Stage { Outside, Knocking, Inside, Removed, Replaced };

    struct Visitor {
        QString address;
        /// Whether it has come by the room's secret address.
        bool isInvited = false;
        Stage stage = Stage::Outside;
        /// A sentence on why it has last been refused.
        QString refusal;
    };

    explicit Door(const Clock& clock);

    void arrive(Connection connection, const QString& address, bool isInvited);
    void join(Connection connection, const JoinRequest& request);
    /// A secret that is unknown leaves the device outside.
    void comeBack(Connection connection, const QString& secret);
    void leave(Connection connection);

    void letIn(Connection knocker);
    void turnAwayKnockers();
    /// From then on, whoever comes from that device's address needs the host's yes.
    void remove(const QString& name);
    /// Guests still come back through a closed door.
    void setOpen(bool open);
    void toggleHelp(const QString& name);

    [[nodiscard]] bool isOpen() const { return m_isOpen; }
    /// Six digits.
    [[nodiscard]] const QString& code() const { return m_code; }
    /// In the order in which they came.
    [[nodiscard]] const QList<Guest>& guests() const { return m_guests; }
    /// Those who wait for the host's yes.
    [[nodiscard]] const QList<Guest>& knockers() const { return m_knockers; }
    [[nodiscard]] const QHash<Connection, Visitor>& visitors() const { return m_visitors; }
    /// Null unless the connection is a guest's.
    [[nodiscard]] const Guest* guestAt(Connection connection) const;
    /// Ignores capitals and accents.
    [[nodiscard]] bool hasGuestCalled(const QString& name) const;

signals:
    /// The guests, the knockers or the code have changed.
    void changed();
    /// This device has something new to be told.
    void answered(memorygame::Connection connection);
    void joined(const QString& name);
    void knocked(const QString& name);
    void turnedAway();

private:
    struct Tries {
        int wrong = 0;
        Milliseconds last{0};
    };

    void renewCode();
    /// Both return why the device is refused, or nothing.
    [[nodiscard]] QString checkCode(const QString& code, const QString& address);
    [[nodiscard]] QString checkName(const QString& name);
    [[nodiscard]] Guest* namesakeOf(const QString& name);
    void admit(Guest newcomer);
    void hand(Guest& guest, Connection connection);
    void answer(Connection connection, Stage stage, const QString& refusal = {});

    const Clock& m_clock;
    bool m_isOpen = true;
    QString m_code;
    int m_wrongTries = 0;
    /// By address.
    QHash<QString, Tries> m_tries;
    /// By name: where each guest last came from.
    QHash<QString, QString> m_addresses;
    QSet<QString> m_addressesOfTheRemoved;
    QHash<Connection, Visitor> m_visitors;
    QList<Guest> m_guests;
    QList<Guest> m_knockers;
};

} // namespace memorygame
