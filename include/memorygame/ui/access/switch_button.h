#pragma once

#include "memorygame/storage/access.h"

#include <QPushButton>

namespace memorygame {

/// Shows what a switch is wired to. Once it is pressed, it takes the next key or mouse button for that.
class SwitchButton : public QPushButton {
    Q_OBJECT

public:
    /// `name` tells a screen reader which switch it is.
    SwitchButton(QString name, QWidget* parent);

    [[nodiscard]] static QString nameOf(const Switch& wired);

    void setSwitch(const Switch& wired);

signals:
    void picked(const memorygame::Switch& wired);
    void said(const QString& text);

protected:
    bool eventFilter(QObject* target, QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void listen();
    void stopListening();

    QString m_name;
    Switch m_switch;
    /// What has been pressed while it listens. That counts at its release, which nothing else must get.
    std::optional<Switch> m_down;
};

} // namespace memorygame
