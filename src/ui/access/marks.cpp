#include "memorygame/ui/access/marks.h"

#include "memorygame/paint/theme.h"
#include "memorygame/ui/widgets/silently.h"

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

/// In the middle, where it draws the eyes away from the edges. It has a track, to show on any card.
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

Ring::Ring() {
    m_animation.setStartValue(0.0);
    m_animation.setEndValue(1.0);
    connect(&m_animation, &QVariantAnimation::valueChanged, this, [this](const QVariant& share) {
        if (m_mark)
            m_mark->setFilled(share.toReal());
    });
    connect(&m_animation, &QVariantAnimation::finished, this, [this] {
        stop();
        emit filled();
    });
}

void Ring::start(QWidget* button, Milliseconds total, Milliseconds done) {
    stop();
    if (button)
        m_mark = new Mark(Mark::Kind::Ring, button);
    m_animation.setDuration(static_cast<int>(total.count()));
    m_animation.start();
    m_animation.setCurrentTime(static_cast<int>(std::min(done, total - Milliseconds{1}).count()));
}

Milliseconds Ring::stop() {
    const Milliseconds done{isFilling() ? m_animation.currentTime() : 0};
    m_animation.stop();
    silently([this] { delete m_mark; });
    return done;
}

} // namespace memorygame
