#include "memorygame/ui/board/card_button.h"

#include "memorygame/paint/side_painter.h"
#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/keyboard.h"
#include "memorygame/ui/common/silently.h"

#include <QFocusEvent>
#include <QPainter>

namespace memorygame {

CardButton::CardButton(std::function<FaceStyle()> style, QWidget* parent)
    : KeyButton({}, parent), m_style(std::move(style)) {
    setAttribute(Qt::WA_Hover);
    m_wallTimer.setSingleShot(true);
    m_wallTimer.callOnTimeout([this] {
        m_wall = {};
        update();
    });
}

void CardButton::setLook(const CardLook& look) {
    if (look == m_look)
        return;
    m_look = look;
    // Doubled, or an ampersand would become a shortcut.
    const QString text = look.side ? shownText(*look.side, look.picture).replace('&', "&&") : QString();
    silently([&] { setText(text); });
    update();
}

bool CardButton::isCut() const {
    return m_look.side && isSideCut(cardRect(size()).size(), *m_look.side, m_look.picture, m_style());
}

void CardButton::bump(Qt::Edges edge) {
    m_wall = edge;
    m_wallTimer.start(std::chrono::milliseconds{400});
    update();
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, size(), m_look, themeOf(palette()),
              {.hovered = underMouse(),
               .pressed = isDown(),
               .focused = hasFocus() && isKeyboardInUse(),
               .wall = m_wall},
              m_look.side ? m_style() : FaceStyle());
}

void CardButton::focusInEvent(QFocusEvent* event) {
    KeyButton::focusInEvent(event);
    emit visited();
    if (event->reason() == Qt::TabFocusReason || event->reason() == Qt::BacktabFocusReason)
        emit steppedOn();
}

/// Skips a repaint when there is no ring to remove, because it would delay showing the card just clicked.
void CardButton::focusOutEvent(QFocusEvent* event) {
    if (isKeyboardInUse() || isDown())
        KeyButton::focusOutEvent(event);
}

void CardButton::enterEvent(QEnterEvent* event) {
    KeyButton::enterEvent(event);
    emit visited();
}

void CardButton::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click turned the card. The second must not close a miss that waits for a press.
    if (!m_look.side)
        KeyButton::mouseDoubleClickEvent(event);
}

} // namespace memorygame
