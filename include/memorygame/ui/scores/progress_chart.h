#pragma once

#include "memorygame/storage/scores.h"

#include <QWidget>

namespace memorygame {

/// Slips per pair, game by game. Where there are too many games to tell apart, a point is the mean of
/// several.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    explicit ProgressChart(QWidget* parent);

    /// Games with a par, oldest first.
    void setScores(const QList<Score>& scores);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAxes(QPainter& painter, const QRectF& plot) const;
    void paintLine(QPainter& painter, const QRectF& plot) const;

    QList<double> m_values;
    /// The step between grid lines.
    double m_step = 1;
    QString m_title;
    QString m_from;
    QString m_to;
};

} // namespace memorygame
