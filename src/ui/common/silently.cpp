#include "memorygame/ui/common/silently.h"

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>

namespace memorygame {

void silently(const std::function<void()>& change) {
    const auto usualHandler = QAccessible::installUpdateHandler([](QAccessibleEvent*) {});
    change();
    QAccessible::installUpdateHandler(usualHandler);
}

/// Orca 48 forgets what it knows of a control at each focus event, and says nothing if the focus was there.
void refreshSilently([[maybe_unused]] QWidget& widget) {
#ifdef Q_OS_LINUX
    if (widget.hasFocus() && !QApplication::activePopupWidget()) {
        QAccessibleEvent event(&widget, QAccessible::Focus);
        QAccessible::updateAccessibility(&event);
    }
#endif
}

void showChecked(QAbstractButton& button, bool isChecked) {
    const QSignalBlocker notThePlayer(button);
    button.setChecked(isChecked);
}

} // namespace memorygame
