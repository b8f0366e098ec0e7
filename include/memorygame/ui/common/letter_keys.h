#pragma once

#include <QObject>

namespace memorygame {

/// Makes the letter keys work on a layout that has no Latin letters: a key that nothing has taken as a
/// shortcut counts as the letter in its place on a QWERTY keyboard. Typed text is left alone. Install it on
/// the application.
class LetterKeys : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override;
};

} // namespace memorygame
