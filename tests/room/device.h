#pragma once

#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTcpSocket>
#include <QTest>
#include <QTimer>
#include <QtEndian>

#include <gtest/gtest.h>

namespace memorygame {

/// Unlike QTest::qWaitFor(), it does not sleep between events, which would add up over thousands of presses.
template <typename Condition>
bool soon(Condition condition) {
    QTimer tick;
    tick.start(20);
    for (const QDeadlineTimer deadline(60'000); !condition() && !deadline.hasExpired();)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return condition();
}

/// A connection to a room, which keeps every byte that it receives.
class Wire : public QTcpSocket {
public:
    explicit Wire(const QUrl& room, const QString& from = {}) {
        connect(this, &QIODevice::readyRead, [this] { received += readAll(); });
        if (!from.isEmpty())
            bind(QHostAddress(from));
        connectToHost(QHostAddress(room.host()), room.port());
        setSocketOption(LowDelayOption, 1);
    }

    [[nodiscard]] bool isClosed() const { return state() == UnconnectedState; }

    /// The whole answer to a request, as it is given.
    static QByteArray answerTo(const QUrl& room, const QByteArray& request) {
        Wire wire(room);
        wire.write(request);
        EXPECT_TRUE(soon([&] { return wire.isClosed() || wire.received.startsWith("HTTP/1.1 101"); }));
        return wire.received;
    }

    static QByteArray get(const QUrl& room, const QString& target, const QByteArray& headers = {}) {
        return answerTo(room, startOf(room, target) + headers + "\r\n");
    }

    static QByteArray startOf(const QUrl& room, const QString& target) {
        return "GET " + target.toUtf8() + " HTTP/1.1\r\nHost: " + room.authority().toUtf8() + "\r\n";
    }

    static inline const QByteArray upgrade = "Connection: Upgrade\r\nUpgrade: websocket\r\n"
                                             "Sec-WebSocket-Version: 13\r\n"
                                             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n";

    QByteArray received;
};

/// A player who sends what the page would.
class Device : public Wire {
public:
    explicit Device(const QUrl& page, const QString& from = {}) : Wire(page, from) {
        write(startOf(page, page.path()) + upgrade + "Origin: http://" + page.authority().toUtf8() +
              "\r\n\r\n");
        EXPECT_TRUE(soon([this] { return received.contains("\r\n\r\n"); }));
        m_read = received.size();
        connect(this, &QIODevice::readyRead, [this] { readFrames(); });
        connect(&m_heartbeat, &QTimer::timeout, [this] { beat(); });
        m_heartbeat.start(1000);
    }

    void send(const QByteArray& text) {
        QByteArray frame("\x81\xFE\0\0\0\0\0\0", 8); // a text with a 16-bit length, and a mask of zeros
        qToBigEndian(static_cast<quint16>(text.size()), frame.data() + 2);
        if (text.size() < 126)
            frame = QByteArray("\x81") + static_cast<char>(0x80 + text.size()) + QByteArray(4, 0);
        if (!isClosed())
            write(frame + text);
    }

    /// Returns once all that the room has sent has come, so that none of it passes for the next answer.
    void catchUp() {
        keepPace();
        const int number = beat();
        EXPECT_TRUE(soon([&] { return m_echoes >= number; }));
    }

    /// Returns once the answer has come.
    QJsonValue ask(const QJsonObject& message) {
        keepPace();
        const int before = messages;
        send(QJsonDocument(message).toJson(QJsonDocument::Compact));
        EXPECT_TRUE(soon([&] { return messages > before; }));
        return last;
    }

    QJsonValue join(const QString& name, const QString& code = {}) {
        return ask({{"name", name}, {"emoji", "🐼"}, {"code", code}});
    }
    void press(int position) { ask({{"board", game()["board"]}, {"press", position}}); }

    [[nodiscard]] QString stage() const { return last["stage"].toString(); }
    [[nodiscard]] QString refusal() const { return last["refusal"].toString(); }
    [[nodiscard]] QString secret() const { return last["guest"]["seat"].toString(); }
    [[nodiscard]] QJsonValue game() const { return last["game"]; }
    [[nodiscard]] bool hasGame() const { return game().isObject(); }
    [[nodiscard]] QString message() const { return last["game"]["message"].toString(); }
    [[nodiscard]] QJsonArray cards() const { return last["game"]["view"]["cards"].toArray(); }
    /// By position, and empty for a card that is face down.
    [[nodiscard]] QStringList texts() const {
        QStringList all;
        for (const QJsonValue card : cards())
            all << card["side"]["text"].toString();
        return all;
    }

    QJsonObject last;
    /// Without the answers to the heartbeat.
    int messages = 0;

private:
    /// Keeps well within the room's rate.
    void keepPace() {
        if (++m_asked % 8 == 0) {
            soon([this] { return !m_burst.isValid() || m_burst.hasExpired(500); });
            m_burst.start();
        }
    }

    int beat() {
        send("{}");
        return ++m_beats;
    }

    void readFrames() {
        while (received.size() >= m_read + 4) {
            const bool isLong = received[m_read + 1] == 126;
            const qsizetype size = isLong ? qFromBigEndian<quint16>(received.constData() + m_read + 2)
                                          : qsizetype{received[m_read + 1] & 0x7F};
            const qsizetype start = m_read + (isLong ? 4 : 2);
            if (received.size() < start + size)
                return;
            m_read = start + size;
            if (const QJsonObject json = QJsonDocument::fromJson(received.mid(start, size)).object();
                !json.isEmpty()) {
                last = json;
                ++messages;
            } else {
                ++m_echoes;
            }
        }
    }

    qsizetype m_read = 0;
    int m_asked = 0;
    int m_beats = 0;
    int m_echoes = 0;
    QElapsedTimer m_burst;
    QTimer m_heartbeat;
};

} // namespace memorygame
