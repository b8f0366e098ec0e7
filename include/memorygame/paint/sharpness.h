#pragma once

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace memorygame {

/// How many of the device's pixels one of the painter's units covers, on a sharp screen or on paper. It is
/// at least 1, because Qt ignores a smaller ratio on a pixmap.
[[nodiscard]] inline qreal sharpnessOf(const QPainter& painter) {
    const QTransform& toDevice = painter.deviceTransform();
    return std::max(1.0, std::hypot(toDevice.m11(), toDevice.m12()));
}

/// Draws a picture that was made for sharpnessOf(), on whole pixels so that it is not resampled again.
inline void drawCentred(QPainter& painter, QPointF centre, const QPixmap& pixmap) {
    const qreal ratio = sharpnessOf(painter);
    const QPoint corner = (centre * ratio - QPointF(pixmap.width(), pixmap.height()) / 2).toPoint();
    painter.drawPixmap(QRectF(QPointF(corner) / ratio, QSizeF(pixmap.size()) / ratio), pixmap, pixmap.rect());
}

} // namespace memorygame
