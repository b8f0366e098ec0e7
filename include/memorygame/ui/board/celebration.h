#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace memorygame {

/// A shower of confetti over its parent. It takes no presses, and shows only while it runs.
class Celebration : public QWidget {
    Q_OBJECT

public:
    explicit Celebration(QWidget* parent);

    void start();
    void stop();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation m_flight;
};

} // namespace memorygame
