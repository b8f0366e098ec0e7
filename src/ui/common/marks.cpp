#include "memorygame/ui/common/marks.h"

#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/silently.h"

#include <QEvent>
#include <QPainter>

namespace memorygame {

Mark::Mark(Kind kind, QWidget* button) : QWidget(button), m_kind(kind) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    button->installEventFilter(this);
    resize(button->size());
    silently([this] { show(); });
}

void Mark::setFilled(qreal share) {
    m_filled = share;
    update();
}

bool Mark::eventFilter(QObject* /*button*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        resize(parentWidget()->size());
    return false;
}

void Mark::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    m_kind == Kind::Ring ? paintRing(painter) : paintFrame(painter);
}

void Mark::paintFrame(QPainter& painter) const {
    const qreal side = std::min(width(), height());
    const qreal line = std::clamp(side / (m_kind == Kind::Alone ? 10 : 17), 4.0, 14.0);
    const qreal radius = std::min(side / 4, 16.0);
    painter.setPen(QPen(themeOf(palette()).focus, line));
    painter.drawRoundedRect(QRectF(rect()).adjusted(line / 2, line / 2, -line / 2, -line / 2), radius,
                            radius);
}

/// The ring is central, to draw the eyes away from the edges. Its track makes it show on any card.
void Mark::paintRing(QPainter& painter) const {
    const Theme& theme = themeOf(palette());
    const qreal side = std::min(width(), height());
    const qreal diameter = std::min(side * 0.7, std::max(side * 0.45, 44.0));
    QRectF circle(0, 0, diameter, diameter);
    circle.moveCenter(QRectF(rect()).center());
    painter.setPen(QPen(theme.surface, diameter / 4));
    painter.drawEllipse(circle);
    painter.setPen(QPen(theme.focus, diameter / 6, Qt::SolidLine, Qt::RoundCap));
    painter.drawArc(circle, 90 * 16, qRound(m_filled * -360 * 16));
}

Ring::Ring(const Clock& clock) : m_wait(clock) {
    m_frames.setInterval(std::chrono::milliseconds{16});
    m_frames.callOnTimeout([this] {
        if (m_mark)
            m_mark->setFilled(share());
        emit advanced();
    });
}

void Ring::start(QWidget* button, Milliseconds total, Milliseconds done) {
    stop();
    m_total = total;
    m_wait.start(total - done, [this] {
        stop();
        emit filled();
    });
    m_frames.start();
    if (button) {
        m_mark = new Mark(Mark::Kind::Ring, button);
        m_mark->setFilled(share());
    }
}

Milliseconds Ring::stop() {
    const Milliseconds filledFor = done();
    m_wait.stop();
    m_frames.stop();
    silently([this] { delete m_mark; });
    return filledFor;
}

} // namespace memorygame
