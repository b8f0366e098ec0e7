#include "memorygame/ui/common/scroller.h"

#include <QApplication>
#include <QKeyEvent>

namespace memorygame {

Scroller::Scroller(QWidget* parent) : QScrollArea(parent) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    connect(qApp, &QApplication::focusChanged, this, [this](QWidget*, QWidget* focused) {
        // What is being clicked must not move away from under the pointer.
        if (focused && isAncestorOf(focused) &&
            (QGuiApplication::mouseButtons() == Qt::NoButton || !focused->underMouse()))
            ensureWidgetVisible(focused, 0, fontMetrics().height() * 2);
    });
}

void Scroller::keyPressEvent(QKeyEvent* event) {
    event->ignore();
}

} // namespace memorygame
