#pragma once

#include <QObject>
#include <QStringList>

namespace memorygame {

/// Messages for the player, which are shown and spoken, and stay until the game they came in is over.
class Notices : public QObject {
    Q_OBJECT

public:
    void add(const QString& notice) {
        m_all.removeAll(notice);
        m_all.append(notice);
        emit added(notice);
    }

    /// For a game that begins, and introduces them itself.
    void reset(const QStringList& notices = {}) { m_all = notices; }
    [[nodiscard]] const QStringList& all() const { return m_all; }

signals:
    void added(const QString& notice);

private:
    QStringList m_all;
};

} // namespace memorygame
