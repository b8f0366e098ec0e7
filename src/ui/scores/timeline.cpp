#include "memorygame/ui/scores/timeline.h"

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/theme.h"
#include "memorygame/ui/common/mirrored.h"

#include <QMouseEvent>
#include <QPainter>

namespace memorygame {
namespace {

void paintStep(QPainter& painter, const ReviewStep& step, QPointF centre, qreal radius, const Theme& theme) {
    const QRectF box(centre - QPointF(radius, radius), QSizeF(radius, radius) * 2);
    painter.setPen(Qt::NoPen);
    if (step.slipped) {
        painter.setBrush(theme.focus);
        painter.drawPolygon(QList<QPointF>{{centre.x(), box.top()}, box.bottomRight(), box.bottomLeft()});
        painter.setPen(QPen(theme.window, radius / 4, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(centre - QPointF(0, radius * 0.25), centre + QPointF(0, radius * 0.25));
        painter.drawPoint(centre + QPointF(0, radius * 0.68));
    } else if (step.matched) {
        painter.setBrush(theme.matchedEdge);
        painter.drawEllipse(box);
        paintTick(painter, box, Qt::white);
    } else {
        painter.setBrush(theme.outline);
        painter.drawEllipse(centre, radius / 2, radius / 2);
    }
}

} // namespace

Timeline::Timeline(QList<ReviewStep> steps, QWidget* parent)
    : QSlider(Qt::Horizontal, parent), m_steps(std::move(steps)) {
    setAccessibleName(tr("Timeline"));
    setRange(1, static_cast<int>(m_steps.size()));
}

QRectF Timeline::track() const {
    return QRectF(rect()).adjusted(height() / 2.0, 0, -height() / 2.0, 0);
}

void Timeline::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = themeOf(palette());
    const auto centre = [this](int move) {
        return mirroredIn(*this, {track().left() + (move - 0.5) * stepWidth(), height() / 2.0, 0, 0})
            .topLeft();
    };
    const qreal largest = height() * 0.3;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(theme.outline);
    painter.drawLine(centre(1), centre(maximum()));
    for (int move = 1; move <= maximum(); ++move)
        paintStep(painter, m_steps[move - 1], centre(move),
                  std::clamp(stepWidth() * 0.45, 2.0, std::max(2.0, largest)), theme);
    painter.setPen(QPen(theme.accent, 2.5));
    painter.setBrush(theme.surface);
    painter.drawEllipse(centre(value()), height() / 2.0 - 2, height() / 2.0 - 2);
    paintStep(painter, m_steps[value() - 1], centre(value()), largest, theme);
}

void Timeline::mousePressEvent(QMouseEvent* event) {
    const qreal along = mirroredIn(*this, {event->position(), QSizeF(0, 0)}).left();
    setValue(static_cast<int>((along - track().left()) / stepWidth()) + 1);
}

} // namespace memorygame
