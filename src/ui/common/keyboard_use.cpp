#include "memorygame/ui/common/keyboard_use.h"

#include <QApplication>
#include <QWidget>

namespace memorygame {
namespace {

constexpr auto keyboardProperty = "keyboardInUse";

class KeyboardWatcher : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*target*/, QEvent* event) override {
        const bool isKey = event->type() == QEvent::KeyPress || event->type() == QEvent::Shortcut;
        if ((isKey || event->type() == QEvent::MouseButtonPress) && isKey != isKeyboardInUse()) {
            qApp->setProperty(keyboardProperty, isKey);
            if (QWidget* focused = QApplication::focusWidget())
                focused->update();
        }
        return false;
    }
};

} // namespace

void watchKeyboardUse() {
    qApp->installEventFilter(new KeyboardWatcher(qApp));
}

bool isKeyboardInUse() {
    return qApp->property(keyboardProperty).toBool();
}

} // namespace memorygame
