#pragma once

#include "support/pictures.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QPointer>
#include <QTcpServer>
#include <QTcpSocket>

namespace memorygame {

/// A real HTTP server on 127.0.0.1 that answers as GIPHY would, and that the game is pointed at while it
/// lives.
class GiphyServer : public QTcpServer {
public:
    int status = 200;
    /// Replaces the list of results.
    std::optional<QByteArray> body;
    QJsonArray items;
    /// Searches wait for answerHeldSearches().
    bool holdSearches = false;
    QByteArrayList searches;

    explicit GiphyServer(int pictures = 20) {
        EXPECT_TRUE(listen(QHostAddress::LocalHost));
        m_previousUrl = qgetenv("MEMORY_GAME_GIPHY_URL");
        qputenv("MEMORY_GAME_GIPHY_URL", url().toUtf8());
        for (int number = 0; number < pictures; ++number)
            items.append(item(QString("cat %1").arg(number), QString("/still/%1").arg(number)));
        connect(this, &QTcpServer::newConnection, this, [this] {
            QTcpSocket* socket = nextPendingConnection();
            connect(socket, &QTcpSocket::readyRead, this, [this, socket] { read(socket); });
        });
    }

    ~GiphyServer() override { qputenv("MEMORY_GAME_GIPHY_URL", m_previousUrl); }

    [[nodiscard]] QString url() const { return QString("http://127.0.0.1:%1").arg(serverPort()); }

    [[nodiscard]] QJsonObject item(const QString& title, const QString& path,
                                   const QString& rendition = "fixed_width_still") const {
        return {{"title", title}, {"images", QJsonObject{{rendition, QJsonObject{{"url", url() + path}}}}}};
    }

    void answerHeldSearches() {
        for (const QPointer<QTcpSocket>& socket : std::exchange(m_held, {})) {
            if (socket)
                reply(socket, status, body.value_or(QJsonDocument(QJsonObject{{"data", items}}).toJson()));
        }
    }

private:
    void read(QTcpSocket* socket) {
        if (!socket->peek(socket->bytesAvailable()).contains("\r\n\r\n"))
            return;
        const QByteArray target = socket->readAll().split(' ').value(1);
        if (target.startsWith("/v1/gifs/search?")) {
            searches.append(target);
            m_held.append(socket);
            if (!holdSearches)
                answerHeldSearches();
        } else if (target.startsWith("/still/")) {
            reply(socket, 200, encoded(plainPicture(target.split('/').value(2).toInt()), "png"));
        } else {
            reply(socket, QMap<QByteArray, int>{{"/junk", 200}, {"/down", 502}}.value(target, 404),
                  "not a picture");
        }
    }

    static void reply(QTcpSocket* socket, int code, const QByteArray& content) {
        socket->write("HTTP/1.1 " + QByteArray::number(code) +
                      " Status\r\nConnection: close\r\nContent-Length: " +
                      QByteArray::number(content.size()) + "\r\n\r\n" + content);
        socket->disconnectFromHost();
    }

    QByteArray m_previousUrl;
    QList<QPointer<QTcpSocket>> m_held;
};

} // namespace memorygame
