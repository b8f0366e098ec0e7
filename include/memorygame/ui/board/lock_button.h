#pragma once

#include "memorygame/ui/common/key_button.h"
#include "memorygame/ui/common/marks.h"

namespace memorygame {

/// The way out of the lock: it must be held, by the pointer or a key, while a ring fills.
class LockButton : public KeyButton {
    Q_OBJECT

public:
    static constexpr std::chrono::milliseconds holdTime{3000};

    LockButton(const Clock& clock, QWidget* parent);

    /// Lets a key press and release hold the button, wherever the focus is.
    void holdWith(const QKeyEvent& key);
    void letGo();

signals:
    void heldLongEnough();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void hold();

    Ring m_ring;
    /// Delays letting go, because X11 repeats a held key as a release and a press that Qt may take for real.
    Countdown m_grace;
};

} // namespace memorygame
