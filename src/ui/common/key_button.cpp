#include "memorygame/ui/common/key_button.h"

#include <QKeyEvent>

namespace memorygame {

bool KeyButton::isClickKey(const QKeyEvent& event) {
    return event.key() == Qt::Key_Space || event.key() == Qt::Key_Return || event.key() == Qt::Key_Enter;
}

KeyButton::KeyButton(const QString& text, QWidget* parent) : QPushButton(text, parent) {
    setAutoDefault(false);
    setFocusPolicy(Qt::StrongFocus);
}

void KeyButton::keyPressEvent(QKeyEvent* event) {
    if (!isClickKey(*event))
        event->ignore(); // QPushButton would follow the tab order on an arrow key
    else if (!event->isAutoRepeat())
        click();
}

void KeyButton::keyReleaseEvent(QKeyEvent* event) {
    event->setAccepted(isClickKey(*event));
}

} // namespace memorygame
