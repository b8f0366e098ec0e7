#pragma once

#include "memorygame/narration/review_steps.h"

#include <QSlider>

namespace memorygame {

/// A mark for each move of a game: a tick for a match, a dot for a miss, and a warning sign for a slip. Its
/// value is the move on show, from 1.
class Timeline : public QSlider {
    Q_OBJECT

public:
    Timeline(QList<ReviewStep> steps, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override {
        return {0, std::max(36, fontMetrics().height() * 5 / 4)};
    }
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override { mousePressEvent(event); }

private:
    [[nodiscard]] QRectF track() const;
    [[nodiscard]] qreal stepWidth() const { return track().width() / maximum(); }

    QList<ReviewStep> m_steps;
};

} // namespace memorygame
