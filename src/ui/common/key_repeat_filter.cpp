#include "memorygame/ui/common/key_repeat_filter.h"

#include "memorygame/ui/common/key_button.h"

#include <QApplication>
#include <QKeyEvent>

namespace memorygame {

bool KeyRepeatFilter::eventFilter(QObject* target, QEvent* event) {
    constexpr qint64 shortestRepeatDelayMs = 200;
    constexpr qint64 quickerThanAFingerMs = 60;
    if ((event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease) ||
        target != QApplication::focusWidget())
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    if (!KeyButton::isClickKey(*key) || key->isAutoRepeat())
        return false;
    if (event->type() == QEvent::KeyRelease) {
        if (m_sincePress.isValid() && m_sincePress.hasExpired(shortestRepeatDelayMs))
            m_sinceLongPressEnded.start();
        return false;
    }
    if (m_sinceLongPressEnded.isValid() && !m_sinceLongPressEnded.hasExpired(quickerThanAFingerMs))
        return true;
    m_sincePress.start();
    return false;
}

} // namespace memorygame
