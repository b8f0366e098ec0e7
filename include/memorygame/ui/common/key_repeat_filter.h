#pragma once

#include <QElapsedTimer>
#include <QObject>

namespace memorygame {

/// Drops the repeats of a held Space or Enter that Qt fails to mark as such. X11 sends a repeat as a release
/// and a press, and now and then Qt takes them for a new stroke. Install it on the application.
class KeyRepeatFilter : public QObject {
    Q_OBJECT

public:
    using QObject::QObject;

    bool eventFilter(QObject* target, QEvent* event) override;

private:
    // The events' own times are no use: they are all zero while a screen reader may be listening.
    QElapsedTimer m_sincePress;
    QElapsedTimer m_sinceLongPressEnded;
};

} // namespace memorygame
