#include "memorygame/ui/board/lock_button.h"

#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/keyboard.h"

#include <QKeyEvent>
#include <QPainter>

namespace memorygame {

LockButton::LockButton(const Clock& clock, QWidget* parent)
    : KeyButton(tr("Unlock"), parent), m_ring(clock), m_grace(clock) {
    setProperty(needsHands, true);
    setFocusPolicy(Qt::TabFocus);
    setAccessibleDescription(tr("Hold it for three seconds to leave."));
    connect(&m_ring, &Ring::advanced, this, [this] { update(); });
    connect(&m_ring, &Ring::filled, this, [this] {
        if (!m_grace.left())
            emit heldLongEnough();
    });
    connect(this, &KeyButton::pressed, this, &LockButton::hold);
    connect(this, &KeyButton::released, this, &LockButton::letGo);
}

void LockButton::holdWith(const QKeyEvent& key) {
    constexpr Milliseconds shortestRepeatDelay{200};
    if (key.isAutoRepeat())
        return;
    if (key.type() == QEvent::KeyPress)
        hold();
    else if (m_ring.done() >= shortestRepeatDelay)
        m_grace.start(Milliseconds{40}, [this] { letGo(); });
    else
        letGo();
}

void LockButton::letGo() {
    m_grace.stop();
    m_ring.stop();
    update();
}

void LockButton::hold() {
    m_grace.stop();
    if (!m_ring.isFilling())
        m_ring.start(nullptr, holdTime);
}

void LockButton::keyPressEvent(QKeyEvent* event) {
    keyReleaseEvent(event);
    if (isClickKey(*event) && !event->isAutoRepeat())
        emit clicked();
}

void LockButton::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(isClickKey(*event));
    if (isClickKey(*event))
        holdWith(*event);
}

/// Lets go, because the key's release would go to another widget.
void LockButton::focusOutEvent(QFocusEvent* event) {
    letGo();
    KeyButton::focusOutEvent(event);
}

void LockButton::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(palette());
    const qreal line = width() / 11.0;
    const QRectF circle = QRectF(rect()).adjusted(line, line, -line, -line);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() && isKeyboardInUse() ? QPen(theme.focus, 3) : QPen(theme.outline, 1));
    painter.setBrush(theme.surface);
    painter.drawEllipse(circle);
    paintIcon(painter, circle.adjusted(line * 1.7, line * 1.5, -line * 1.7, -line * 1.9), Icon::Lock, theme);
    if (m_ring.isFilling()) {
        painter.setPen(QPen(theme.accent, line * 1.6, Qt::SolidLine, Qt::RoundCap));
        painter.drawArc(circle, 90 * 16, qRound(m_ring.share() * -360 * 16));
    }
}

} // namespace memorygame
