#include "memorygame/ui/scores/progress_chart.h"

#include "memorygame/paint/theme.h"
#include "memorygame/platform/languages.h"
#include "memorygame/ui/scores/score_model.h"

#include <QPainter>

#include <cmath>

namespace memorygame {
namespace {

constexpr int gridLines = 4;
constexpr qsizetype mostPoints = 60;

/// The smallest of 0.05, 0.1, 0.25, 0.5, 1, 2.5 and so on whose grid reaches `highest`.
double gridStep(double highest) {
    for (int power = -1;; ++power) {
        for (const double factor : {0.5, 1.0, 2.5}) {
            if (const double step = factor * std::pow(10, power); step * gridLines >= highest)
                return step;
        }
    }
}

} // namespace

ProgressChart::ProgressChart(QWidget* parent) : QWidget(parent) {
    setMinimumHeight(fontMetrics().height() * 8);
    setLayoutDirection(Qt::LeftToRight); // as charts are, in Arabic too
    setLocale(gameLanguage().locale());
    setAccessibleDescription(tr("The table below has the same figures."));
}

void ProgressChart::setScores(const QList<Score>& scores) {
    m_values.clear();
    const qsizetype perPoint = (scores.size() + mostPoints - 1) / mostPoints;
    for (qsizetype first = 0; first < scores.size(); first += perPoint) {
        const qsizetype count = std::min(perPoint, scores.size() - first);
        double sum = 0;
        for (qsizetype index = first; index < first + count; ++index)
            sum += scores[index].slipsPerGroup();
        m_values.append(sum / static_cast<double>(count));
    }
    m_trend = Trend::of(scores);
    if (!scores.isEmpty()) {
        const Trend trend = m_trend.value_or(Trend());
        m_step = gridStep(std::max({*std::ranges::max_element(m_values), trend.first, trend.last}));
        const QString measure = slipsPerGroupTitle(scores.first().ranking.groupSize);
        m_title = perPoint == 1 ? tr("%1, game by game. Lower is better.").arg(measure)
                                : tr("%1, in means of %2 games. Lower is better.").arg(measure).arg(perPoint);
        m_from = locale().toString(scores.first().date.toLocalTime(), tr("d MMM yyyy"));
        m_to = locale().toString(scores.last().date.toLocalTime(), tr("d MMM yyyy"));
    }
    setAccessibleName(m_title);
    update();
}

void ProgressChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const qreal line = fontMetrics().height();
    painter.setPen(themeOf(palette()).quietText);
    painter.drawText(rect(), Qt::AlignLeading, m_title);
    if (m_values.isEmpty())
        return;
    // The painter's default is the application's direction, which would mirror the labels.
    painter.setLayoutDirection(layoutDirection());
    const QRectF plot = QRectF(rect()).adjusted(line * 3, line * 2, -line, -line * 1.6);
    paintAxes(painter, plot);
    paintLine(painter, plot);
}

void ProgressChart::paintAxes(QPainter& painter, const QRectF& plot) const {
    const Theme& theme = themeOf(palette());
    const qreal line = fontMetrics().height();
    for (int index = 0; index <= gridLines; ++index) {
        const qreal y = plot.bottom() - plot.height() * index / gridLines;
        painter.setPen(QPen(theme.outline, 1, index == 0 ? Qt::SolidLine : Qt::DotLine));
        painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y));
        painter.setPen(theme.quietText);
        painter.drawText(QRectF(0, y - line / 2, plot.left() - line / 2, line), Qt::AlignRight,
                         locale().toString(m_step * index, 'f', m_step < 10 ? 2 : 0));
    }
    const QRectF below(plot.left(), plot.bottom() + line / 2, plot.width(), line);
    painter.drawText(below, Qt::AlignLeft, m_from);
    painter.drawText(below, Qt::AlignRight, m_to);
}

void ProgressChart::paintLine(QPainter& painter, const QRectF& plot) const {
    const auto count = static_cast<qreal>(m_values.size());
    const auto at = [&](qreal index, double value) {
        return QPointF(plot.left() + plot.width() * (index + 0.5) / count,
                       plot.bottom() - plot.height() * value / (m_step * gridLines));
    };
    QPolygonF points;
    for (const double value : m_values)
        points.append(at(static_cast<qreal>(points.size()), value));
    const QColor colour = themeOf(palette()).accent;
    painter.setRenderHint(QPainter::Antialiasing);
    if (m_trend) {
        painter.setPen(QPen(themeOf(palette()).focus, 3, Qt::DashLine, Qt::RoundCap));
        painter.drawLine(at(0, m_trend->first), at(count - 1, m_trend->last));
    }
    painter.setPen(QPen(colour, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(points);
    painter.setBrush(colour);
    for (const QPointF& point : std::as_const(points))
        painter.drawEllipse(point, 2.5, 2.5);
}

} // namespace memorygame
