#include "memorygame/ui/access/switch_button.h"

#include "memorygame/ui/access/presses.h"

#include <QApplication>
#include <QKeyEvent>

#include <bit>

namespace memorygame {

SwitchButton::SwitchButton(QString name, QWidget* parent) : QPushButton(parent), m_name(std::move(name)) {
    setAutoDefault(false);
    setAccessibleDescription(tr("Press this, and then the switch."));
    setToolTip(accessibleDescription());
    connect(this, &QPushButton::clicked, this, &SwitchButton::listen);
}

QString SwitchButton::nameOf(const SwitchKey& wired) {
    switch (wired.button) {
    case Qt::NoButton:
        return wired.key == Qt::Key_Return ? tr("Enter")
                                           : QKeySequence(wired.key).toString(QKeySequence::NativeText);
    case Qt::LeftButton:
        return tr("Left click");
    case Qt::RightButton:
        return tr("Right click");
    case Qt::MiddleButton:
        return tr("Middle click");
    default:
        return tr("Mouse button %1").arg(std::bit_width(static_cast<uint>(wired.button)));
    }
}

void SwitchButton::setSwitch(const SwitchKey& wired) {
    m_switch = wired;
    setText(nameOf(wired).replace('&', "&&"));
    setAccessibleName(m_name + ' ' + nameOf(wired));
}

void SwitchButton::listen() {
    setFocus();
    setText(tr("Press the switch now"));
    emit said(tr("Press the switch now. Escape cancels."));
    qApp->installEventFilter(this);
}

void SwitchButton::stopListening() {
    qApp->removeEventFilter(this);
    m_down.reset();
    setSwitch(m_switch);
}

/// Keys and clicks are caught where Presses catches them, and before it does.
bool SwitchButton::eventFilter(QObject* target, QEvent* event) {
    const std::optional<SwitchKey> source = Presses::sourceOf(*event);
    if (!source || target->isWindowType() != event->isPointerEvent())
        return false;
    event->accept();
    const bool isRepeat = !event->isPointerEvent() && static_cast<QKeyEvent*>(event)->isAutoRepeat();
    if (isRepeat || !SwitchKey::fromText(source->text()))
        return true;
    if (event->type() == QEvent::KeyPress || event->type() == QEvent::MouseButtonPress) {
        m_down = source;
    } else if (source == m_down &&
               (event->type() == QEvent::KeyRelease || event->type() == QEvent::MouseButtonRelease)) {
        stopListening();
        if (source->key != Qt::Key_Escape)
            emit picked(*source);
        emit said(accessibleName());
    }
    return true;
}

void SwitchButton::focusOutEvent(QFocusEvent* event) {
    stopListening();
    QPushButton::focusOutEvent(event);
}

} // namespace memorygame
