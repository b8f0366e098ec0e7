#pragma once

#include "memorygame/storage/access.h"
#include "memorygame/ui/common/marks.h"

#include <QAbstractButton>

namespace memorygame {

/// Decides which presses count, for a player whose hand shakes, and picks out those of their switches. With
/// neither, it is not in the events' way at all.
class Presses : public QObject {
    Q_OBJECT

public:
    Presses(const Clock& clock, QObject* parent);

    void configure(const Access& access);

    /// The key or mouse button that a press or a release is of. Enter on the keypad is Return.
    [[nodiscard]] static std::optional<Switch> sourceOf(const QEvent& event);

signals:
    void switched(bool isSecond);
    /// A switch is down and does not count yet, or no longer is.
    void switchHeld(bool held);
    /// Someone has used another key, or the mouse.
    void helped();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    struct Press {
        Switch source;
        /// Null for a switch.
        QPointer<QAbstractButton> button;
        bool isSwitch = false;
    };

    [[nodiscard]] bool isBound(const Switch& source) const;
    [[nodiscard]] bool isSwitch(const Switch& source, const QEvent& event) const;
    [[nodiscard]] bool filterSwitch(const Switch& source, QEvent& event);
    [[nodiscard]] bool filterButton(const Switch& source, QWidget& target, const QEvent& event);
    [[nodiscard]] bool isTooSoon() const;
    [[nodiscard]] bool isHelped() const;
    void begin(const Press& press);
    void end(const Switch& source, bool counts);
    void finish(bool counts);

    Access m_access;
    /// The one that is down and has not counted yet.
    std::optional<Press> m_press;
    Ring m_ring;
    Stopwatch m_sinceLast;
    /// Since a helper last did something. Stopped if a switch has been pressed since.
    Stopwatch m_sinceHelp;
};

} // namespace memorygame
