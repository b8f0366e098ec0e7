#include "memorygame/paint/player_mark.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPainterPath>

#include <array>

namespace memorygame {
namespace {

struct NamedColour {
    const char* name;
    QRgb colour;
};

constexpr std::array colours{
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Red"), 0xC62F2F},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Blue"), 0x1E62C8},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Green"), 0x22793F},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Purple"), 0x7D3FB8},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Yellow"), 0xB38600},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Orange"), 0xCC5A00},
    NamedColour{QT_TRANSLATE_NOOP("PlayerMark", "Pink"), 0xD03C8A},
};

QColor colourNamed(const QString& name) {
    for (const NamedColour& named : colours) {
        if (name.compare(QCoreApplication::translate("PlayerMark", named.name), Qt::CaseInsensitive) == 0 ||
            name.compare(named.name, Qt::CaseInsensitive) == 0)
            return named.colour;
    }
    return {};
}

/// The shape lies within the unit square.
QPainterPath shapeOf(int seat) {
    QPainterPath path;
    if (seat == 0)
        path.addEllipse(QRectF(0.28, 0.28, 0.44, 0.44));
    else if (seat == 1)
        path.addPolygon(QList<QPointF>{{0.5, 0.2}, {0.78, 0.7}, {0.22, 0.7}});
    else if (seat == 2)
        path.addRect(0.29, 0.29, 0.42, 0.42);
    else
        path.addPolygon(QList<QPointF>{{0.5, 0.16},
                                       {0.59, 0.41},
                                       {0.84, 0.5},
                                       {0.59, 0.59},
                                       {0.5, 0.84},
                                       {0.41, 0.59},
                                       {0.16, 0.5},
                                       {0.41, 0.41}});
    return path;
}

} // namespace

PlayerMark PlayerMark::of(const QStringList& names, int seat) {
    QList<QColor> taken;
    for (const QString& name : names)
        taken.append(colourNamed(name));
    for (const NamedColour& spare : colours) {
        if (const qsizetype next = taken.indexOf(QColor());
            next >= 0 && !taken.contains(QColor(spare.colour)))
            taken[next] = spare.colour;
    }
    return {seat, taken[seat]};
}

void PlayerMark::paint(QPainter& painter, const QRectF& box) const {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.topLeft());
    painter.scale(box.width(), box.height());
    painter.setPen(QPen(Qt::white, 0.06));
    painter.setBrush(colour);
    painter.drawEllipse(QRectF(0, 0, 1, 1));
    painter.fillPath(shapeOf(seat), Qt::white);
    painter.restore();
}

} // namespace memorygame
