#pragma once

#include <QWidget>

class QLabel;
class QProgressBar;

namespace memorygame {

class KeyButton;

/// Covers the board with a heading and one button: before a preview, in a pause, or while pictures arrive.
class Curtain : public QWidget {
    Q_OBJECT

public:
    explicit Curtain(QWidget* parent);

    void present(const QString& heading, const QString& detail, const QString& action, bool withProgress);
    void setProgress(int done, int total);
    [[nodiscard]] KeyButton* button() const { return m_button; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    QWidget* m_panel;
    QLabel* m_heading;
    QLabel* m_detail;
    QProgressBar* m_progress;
    KeyButton* m_button;
};

} // namespace memorygame
