#include "memorygame/ui/board/celebration.h"

#include "memorygame/engine/random.h"
#include "memorygame/paint/icons.h"
#include "memorygame/paint/theme.h"

#include <QPainter>

#include <array>

namespace memorygame {

Celebration::Celebration(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    m_flight.setDuration(1900);
    m_flight.setStartValue(0.0);
    m_flight.setEndValue(1.0);
    connect(&m_flight, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&m_flight, &QVariantAnimation::finished, this, &QWidget::hide);
}

void Celebration::start() {
    setGeometry(parentWidget()->rect());
    show();
    raise();
    m_flight.start();
}

void Celebration::stop() {
    m_flight.stop();
    hide();
}

void Celebration::paintEvent(QPaintEvent* /*event*/) {
    constexpr std::array<QRgb, 5> colours{0xE85D4A, 0xFFC22E, 0x3FA366, 0x4C9BE8, 0xB56BE0};
    constexpr int pieces = 90;
    constexpr qreal gravity = 3.6;
    const qreal time = m_flight.currentValue().toReal();
    const qreal size = std::min(width(), height()) / 40.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setOpacity(std::min(1.0, (1 - time) * 5));
    Random random(1); // the same seed gives each piece the same flight in every frame
    const auto share = [&] { return random.below(1000) / 1000.0; };
    for (int index = 0; index < pieces; ++index) {
        // Pieces are thrown from both lower corners. Distances are in widths and heights of the widget.
        const QPointF from(index % 2, 1);
        const QPointF speed{(0.5 - from.x()) * (0.1 + share() * 1.6), -2.1 - share() * 1.7};
        const qreal spin = share() * 1400 - 700;
        const QPointF place = from + speed * time + QPointF(0, gravity * time * time);
        painter.save();
        painter.translate(place.x() * width(), place.y() * height());
        painter.rotate(spin * time);
        painter.setBrush(QColor(colours.at(index % colours.size())));
        if (index % 7 == 0)
            paintStar(painter, {-size, -size, size * 2, size * 2}, true, themeOf(palette()));
        else
            painter.drawRoundedRect(QRectF(-size / 2, -size / 4, size, size / 2), size / 8, size / 8);
        painter.restore();
    }
}

} // namespace memorygame
