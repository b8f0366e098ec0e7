#pragma once

#include <QTimer>
#include <QWidget>

namespace memorygame {

/// Makes a screen reader say something without moving the focus. It is never shown.
class Announcer : public QWidget {
    Q_OBJECT

public:
    explicit Announcer(QWidget* parent);

    /// All that is said in one pass of the event loop is joined into one announcement.
    void say(const QString& text);
    /// Takes back what has yet to be announced, because a screen reader will say it anyway.
    void unsay(const QString& text);

    /// Keeps what is said until release(), for a window that a screen reader has yet to notice.
    void hold() { m_held = true; }
    void release();
    /// Drops what has been kept, because it is out of date.
    void dropHeld();

    [[nodiscard]] bool isIdle() const { return m_waiting.isEmpty(); }

signals:
    void announced(const QString& text);

private:
    void flush();

    /// Hidden widgets that carry the texts. They take turns, because Orca fetches a text only after a delay.
    QList<QWidget*> m_notes;
    QStringList m_waiting;
    QTimer m_timer;
    bool m_held = false;
};

} // namespace memorygame
