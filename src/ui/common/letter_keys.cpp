#include "memorygame/ui/common/letter_keys.h"

#include <QApplication>
#include <QKeyEvent>
#include <QWidget>

namespace memorygame {
namespace {

/// Linux numbers the keys as the PC's keyboard does, but from 8. macOS gives no scan codes.
#ifdef Q_OS_LINUX
constexpr int firstScanCode = 8;
#else
constexpr int firstScanCode = 0;
#endif

/// Null for a key in any other place.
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

} // namespace

bool LetterKeys::eventFilter(QObject* target, QEvent* event) {
    if (event->type() != QEvent::KeyPress || !target->isWidgetType())
        return false;
    const auto& key = *static_cast<QKeyEvent*>(event);
    const QChar letter = letterInPlaceOf(key);
    // With both, it is AltGr on Windows.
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

} // namespace memorygame
