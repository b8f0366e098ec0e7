#include "memorygame/ui/common/keyboard.h"

#include "memorygame/ui/common/key_button.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QKeyEvent>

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

/// Linux numbers the keys as the PC's keyboard does, but from 8. macOS gives no scan codes.
#ifdef Q_OS_LINUX
constexpr int firstScanCode = 8;
#else
constexpr int firstScanCode = 0;
#endif

/// The letter at the key's place on a QWERTY keyboard, or null if there is none.
QChar letterInPlaceOf(const QKeyEvent& key) {
    const int code = static_cast<int>(key.nativeScanCode()) - firstScanCode;
    for (const auto& [first, letters] :
         {std::pair<int, QStringView>{16, u"QWERTYUIOP"}, {30, u"ASDFGHJKL"}, {44, u"ZXCVBNM"}}) {
        if (code >= first && code < first + letters.size())
            return letters[code - first];
    }
    return {};
}

/// Hebrew and Greek have punctuation where Q and W are.
bool isForeign(int key, QChar inItsPlace) {
    if (key >= Qt::Key_Escape || QChar::script(key) == QChar::Script_Latin)
        return false;
    return QChar::isLetter(key) || inItsPlace == u'Q' || inItsPlace == u'W';
}

/// Makes the letter keys work on a layout that has no Latin letters: a key that nothing has taken as a
/// shortcut counts as the letter in its place on a QWERTY keyboard. Typed text is left alone.
class LetterKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override {
        if (event->type() != QEvent::KeyPress || !target->isWidgetType())
            return false;
        const auto& key = *static_cast<QKeyEvent*>(event);
        const QChar letter = letterInPlaceOf(key);
        // Control and Alt together are AltGr on Windows.
        const bool isCommand =
            key.modifiers().testFlag(Qt::ControlModifier) != key.modifiers().testFlag(Qt::AltModifier);
        const bool takesText = !static_cast<QWidget*>(target)->inherits("QAbstractButton");
        if (letter.isNull() || !isForeign(key.key(), letter) || (takesText && !isCommand))
            return false;
        // Qt tries a key that the program sends as a shortcut first.
        QKeyEvent latin(QEvent::KeyPress, letter.unicode(), key.modifiers(), QString(), key.isAutoRepeat());
        QCoreApplication::sendEvent(target, &latin);
        return true;
    }
};

/// Drops the repeats of a held Space or Enter that Qt fails to mark as such. X11 sends a repeat as a release
/// and a press, and now and then Qt takes them for a new stroke.
class KeyRepeatFilter : public QObject {
public:
    explicit KeyRepeatFilter(QObject* parent) : QObject(parent) { setObjectName("repeats"); }

    bool eventFilter(QObject* target, QEvent* event) override {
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

private:
    // The events' own times are no use: they are all zero while a screen reader may be listening.
    QElapsedTimer m_sincePress;
    QElapsedTimer m_sinceLongPressEnded;
};

} // namespace

void watchKeyboard() {
    qApp->installEventFilter(new KeyboardWatcher(qApp));
    qApp->installEventFilter(new LetterKeys(qApp));
    if (QApplication::platformName() == "xcb")
        qApp->installEventFilter(new KeyRepeatFilter(qApp));
}

void filterRepeatsFirst() {
    if (auto* filter = qApp->findChild<QObject*>("repeats"))
        qApp->installEventFilter(filter);
}

bool isKeyboardInUse() {
    return qApp->property(keyboardProperty).toBool();
}

} // namespace memorygame
