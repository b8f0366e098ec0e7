#include "memorygame/ui/widgets/card_button.h"

#include "memorygame/ui/look/face_painter.h"
#include "memorygame/ui/look/theme.h"

#include <QPainter>

namespace memorygame {

CardButton::CardButton(QWidget* parent) : KeyButton({}, parent) {
    setAttribute(Qt::WA_Hover);
}

void CardButton::setLook(const CardLook& look) {
    if (look == m_look)
        return;
    m_look = look;
    // Doubled, or an ampersand would become a shortcut.
    setText(look.face ? shownText(*look.face, look.picture).replace('&', "&&") : QString());
    update();
}

bool CardButton::isCut() const {
    return m_look.face && isFaceCut(cardRect(size()).size(), *m_look.face, m_look.picture);
}

void CardButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintCard(painter, size(), m_look, themeOf(palette()),
              {.hovered = underMouse(), .pressed = isDown(), .focused = hasFocus()});
}

void CardButton::focusInEvent(QFocusEvent* event) {
    KeyButton::focusInEvent(event);
    emit visited();
}

void CardButton::enterEvent(QEnterEvent* event) {
    KeyButton::enterEvent(event);
    emit visited();
}

void CardButton::mouseDoubleClickEvent(QMouseEvent* event) {
    // The first click turned the card. The second must not close a miss that waits for a press.
    if (!m_look.face)
        KeyButton::mouseDoubleClickEvent(event);
}

} // namespace memorygame
