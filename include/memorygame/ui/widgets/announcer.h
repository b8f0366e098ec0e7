#pragma once

#include <QTimer>
#include <QWidget>

namespace memorygame {

/// Makes a screen reader say something without moving the focus. It is never shown.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// What is said in quick succession is joined: a screen reader would hear only the last of it.
    void say(const QString& text);

    /// Keeps what is said until release(), for a window that a screen reader has yet to notice.
    void hold() { m_held = true; }
    void release();

signals:
    void announced(const QString& text);

private:
    void flush();

    QStringList m_waiting;
    QTimer m_timer;
    bool m_held = false;
};

/// Gives the announcer and the board their roles. Call it once, before either is made.
void installAccessibleRoles();

} // namespace memorygame
