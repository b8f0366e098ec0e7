#pragma once

#include "memorygame/storage/access.h"

#include <QPushButton>

namespace memorygame {

/// Shows the key or mouse button that a switch sends. After a press, it listens for a new one.
class SwitchButton : public QPushButton {
    Q_OBJECT

public:
    /// `name` tells a screen reader which switch it is.
    SwitchButton(QString name, QWidget* parent);

    [[nodiscard]] static QString nameOf(const SwitchKey& wired);

    void setSwitch(const SwitchKey& wired);

signals:
    void picked(const memorygame::SwitchKey& wired);
    void said(const QString& text);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void listen();
    void stopListening();

    QString m_name;
    SwitchKey m_switch;
    /// What was pressed while listening. It is picked on release, so that the release reaches no other
    /// widget.
    std::optional<SwitchKey> m_down;
};

} // namespace memorygame
