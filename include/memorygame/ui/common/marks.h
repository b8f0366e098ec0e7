#pragma once

#include "memorygame/platform/countdown.h"

#include <QPointer>
#include <QWidget>

namespace memorygame {

/// An overlay that frames a button or shows a partly filled ring on it. The button owns it.
class Mark : public QWidget {
    Q_OBJECT

public:
    enum class Kind { InGroup, Alone, Ring };

    Mark(Kind kind, QWidget* button);

    /// From 0 to 1.
    void setFilled(qreal share);

protected:
    bool eventFilter(QObject* button, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void paintFrame(QPainter& painter) const;
    void paintRing(QPainter& painter) const;

    Kind m_kind;
    qreal m_filled = 0;
};

/// Times a wait on a button, and shows it there as a ring that fills.
class Ring : public QObject {
    Q_OBJECT

public:
    explicit Ring(const Clock& clock);

    /// With a null button, the wait is timed but no ring is shown.
    void start(QWidget* button, Milliseconds total, Milliseconds done = {});
    /// Returns how much of the wait was done, which is nothing if there was none.
    Milliseconds stop();
    [[nodiscard]] bool isFilling() const { return m_wait.left().has_value(); }
    [[nodiscard]] Milliseconds done() const { return m_total - m_wait.left().value_or(m_total); }
    /// From 0 to 1.
    [[nodiscard]] qreal share() const { return done() / std::chrono::duration<qreal>(m_total); }

signals:
    /// Emitted many times a second while the ring fills.
    void advanced();
    void filled();

private:
    Countdown m_wait;
    Milliseconds m_total{1};
    QTimer m_frames;
    QPointer<Mark> m_mark;
};

} // namespace memorygame
