#pragma once

#include <QObject>
#include <QStringList>

namespace memorygame {

/// Messages for the player, which are shown and spoken, and stay until the game they came in is over.
class Notices : public QObject {
    Q_OBJECT

public:
    void add(const QString& notice) {
        m_ofThisGame.removeAll(notice);
        m_ofThisGame.append(notice);
        emit added(notice);
    }

    /// For a game that begins, and introduces them itself.
    void reset(const QStringList& notices = {}) { m_ofThisGame = notices; }

    /// For a fault that outlasts games. It is spoken once, and shown until empty text takes it away.
    void setLasting(const QString& notice) {
        m_lasting = notice.isEmpty() ? QStringList() : QStringList{notice};
        emit added(notice);
    }

    [[nodiscard]] const QStringList& ofThisGame() const { return m_ofThisGame; }
    [[nodiscard]] QStringList all() const { return m_lasting + m_ofThisGame; }

signals:
    void added(const QString& notice);

private:
    QStringList m_ofThisGame;
    QStringList m_lasting;
};

} // namespace memorygame
