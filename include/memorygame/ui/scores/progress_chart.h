#pragma once

#include "memorygame/narration/trend.h"

#include <QWidget>

namespace memorygame {

/// Charts slips per pair, game by game, with their trend. With many games, a point is the mean of several.
class ProgressChart : public QWidget {
    Q_OBJECT

public:
    explicit ProgressChart(QWidget* parent);

    /// Solo games, oldest first.
    void setScores(const QList<Score>& scores);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintAxes(QPainter& painter, const QRectF& plot) const;
    void paintLine(QPainter& painter, const QRectF& plot) const;

    QList<double> m_values;
    /// The step between grid lines.
    double m_step = 1;
    std::optional<Trend> m_trend;
    QString m_title;
    QString m_from;
    QString m_to;
};

} // namespace memorygame
