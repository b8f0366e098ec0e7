#include "memorygame/paint/icons.h"

#include "memorygame/paint/theme.h"

#include <QDate>
#include <QPainter>
#include <QPainterPath>

#include <array>
#include <cmath>
#include <numbers>

namespace memorygame {
namespace {

constexpr QColor gold(0xFF, 0xC2, 0x2E);
constexpr QColor darkGold(0xA8, 0x6A, 0x00);
constexpr QColor coral(0xE8, 0x5D, 0x4A);
constexpr QColor leaf(0x3F, 0xA3, 0x66);
constexpr QColor sky(0xBF, 0xE3, 0xFA);

QPainterPath starShape(QPointF centre, qreal radius) {
    QPolygonF points;
    for (int corner = 0; corner < 10; ++corner) {
        const double angle = corner * std::numbers::pi / 5;
        points << centre + QPointF(std::sin(angle), -std::cos(angle)) * radius * (corner % 2 == 0 ? 1 : 0.5);
    }
    QPainterPath path;
    path.addPolygon(points);
    path.closeSubpath();
    return path;
}

/// Draws in a square of 100 by 100.
class Sketch {
public:
    Sketch(QPainter& painter, const Theme& theme) : m_painter(painter), m_theme(theme) {}

    void draw(Icon icon, int count) const {
        switch (icon) {
        case Icon::Cards:
            return cards();
        case Icon::Practice:
            return target();
        case Icon::WordList:
            return wordList();
        case Icon::Numbers:
            return twoTexts("1", "2");
        case Icon::Words:
            return twoTexts("A", "a");
        case Icon::Bolt:
            return bolts(count);
        case Icon::Sliders:
            return sliders();
        case Icon::Calendar:
            return calendar(QDate::currentDate().day());
        case Icon::Person:
            return person(50, m_theme.accent);
        case Icon::People:
            person(27, coral);
            return person(73, m_theme.accent);
        case Icon::Computer:
            return computer(count);
        case Icon::Plus:
            line({50, 22}, {50, 78}, 12);
            return line({22, 50}, {78, 50}, 12);
        case Icon::Photo:
            face({4, 10, 92, 80});
            return landscape({11, 17, 78, 66});
        case Icon::Devices:
            return devices();
        case Icon::Folder:
            return folder();
        case Icon::Decks:
            return decks();
        case Icon::Pencil:
            return pencil();
        case Icon::PictureAndName:
            face({0, 22, 48, 56});
            landscape({5, 27, 38, 46});
            return word({52, 22, 48, 56}, "abc", 20);
        case Icon::Halves:
            return halves();
        case Icon::OpenCards:
            return openCards();
        case Icon::Caption:
            face({12, 4, 76, 92});
            landscape({18, 10, 64, 54});
            return text({12, 64, 76, 30}, "abc", 24, m_theme.ink);
        case Icon::WholePicture:
            face({6, 6, 88, 88});
            return landscape({12, 28, 76, 44});
        case Icon::Coordinates:
            return coordinates();
        case Icon::Sound:
            disc({50, 50}, 50, m_theme.accent);
            return loudspeaker(m_theme.onAccent, true);
        case Icon::SoundOn:
        case Icon::SoundOff:
            m_painter.translate(-19, -17);
            m_painter.scale(1.34, 1.34);
            return loudspeaker(m_theme.text, icon == Icon::SoundOn);
        case Icon::Notes:
            return notes();
        case Icon::Speech:
            return speech();
        case Icon::Lens:
            return lens();
        case Icon::Pointer:
            return pointer();
        case Icon::Switches:
            return switches(count);
        case Icon::Eye:
            return eye();
        case Icon::Globe:
            return globe();
        case Icon::Lock:
            return lock();
        case Icon::Snail:
            return snail();
        case Icon::Path:
            return path();
        case Icon::Album:
            return album();
        case Icon::Heart:
            return heart();
        case Icon::HintedCard:
            back({14, 4, 72, 92}, m_theme.back);
            m_painter.translate(18, 18);
            m_painter.scale(0.64, 0.64);
            [[fallthrough]];
        case Icon::Hint:
            return polygon({{34, 8}, {66, 8}, {66, 48}, {88, 48}, {50, 94}, {12, 48}, {34, 48}}, gold,
                           QPen(darkGold, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        case Icon::More:
            disc({22, 50}, 9, m_theme.accent);
            disc({50, 50}, 9, m_theme.accent);
            return disc({78, 50}, 9, m_theme.accent);
        case Icon::TakeTurns:
            return takeTurns();
        case Icon::FullScreen:
            return fullScreen();
        case Icon::Cup:
            return cup();
        case Icon::Door:
            box({22, 6, 56, 88}, darkGold);
            polygon({{28, 12}, {64, 20}, {64, 98}, {28, 90}}, gold, QPen(darkGold, 2));
            return disc({56, 58}, 4, m_theme.ink);
        }
    }

private:
    void box(const QRectF& rect, const QColor& fill, qreal radius = 7, const QPen& edge = Qt::NoPen) const {
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawRoundedRect(rect, radius, radius);
    }
    void disc(QPointF centre, qreal radius, const QColor& fill) const {
        box({centre - QPointF(radius, radius), QSizeF(radius, radius) * 2}, fill, radius);
    }
    void polygon(const QList<QPointF>& points, const QColor& fill, const QPen& edge = Qt::NoPen) const {
        m_painter.setPen(edge);
        m_painter.setBrush(fill);
        m_painter.drawPolygon(points);
    }
    void line(QPointF from, QPointF to, qreal width) const {
        m_painter.setPen(QPen(m_theme.accent, width, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawLine(from, to);
    }
    void text(const QRectF& rect, const QString& text, int size, const QColor& colour) const {
        QFont font;
        font.setPixelSize(size);
        font.setBold(true);
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    }
    void face(const QRectF& rect) const { box(rect, m_theme.face, 7, QPen(m_theme.outline, 2)); }
    void back(const QRectF& rect, const QColor& colour) const {
        box(rect, colour, 6, QPen(m_theme.backEdge, 1.5));
    }
    void word(const QRectF& rect, const QString& letters, int size) const {
        face(rect);
        text(rect, letters, size, m_theme.ink);
    }
    void star(QPointF centre, qreal radius) const {
        m_painter.setPen(QPen(darkGold, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(gold);
        m_painter.drawPath(starShape(centre, radius));
    }

    void cards() const {
        back({4, 8, 56, 68}, m_theme.back);
        box({11, 15, 42, 54}, Qt::transparent, 4, QPen(m_theme.backPattern, 2.5));
        face({38, 24, 58, 70});
        star({67, 61}, 23);
    }
    void twoTexts(const QString& first, const QString& second) const {
        word({2, 10, 52, 62}, first, 42);
        word({46, 28, 52, 62}, second, 42);
    }
    void bolts(int count) const {
        const qreal scale = count == 1 ? 0.9 : 1.0 - count * 0.07;
        for (int index = 0; index < count; ++index) {
            const QPointF centre(50 + (index - (count - 1) / 2.0) * 42 * scale, 50);
            QList<QPointF> points{{10, -46}, {-24, 8}, {-3, 8}, {-10, 46}, {24, -10}, {3, -10}};
            for (QPointF& point : points)
                point = centre + point * scale;
            polygon(points, gold, QPen(darkGold, 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        }
    }
    void sliders() const {
        for (const QPointF knob : {QPointF(34, 22), {68, 50}, {44, 78}}) {
            line({12, knob.y()}, {88, knob.y()}, 6);
            disc(knob, 11, coral);
        }
    }
    void calendar(int day) const {
        face({10, 10, 80, 82});
        box({9, 9, 82, 24}, coral);
        text({10, 32, 80, 58}, QString::number(day), 44, m_theme.ink);
    }
    void person(qreal x, const QColor& colour) const {
        disc({x, 30}, 17, colour);
        box({x - 22, 52, 44, 38}, colour, 16);
    }
    /// The four robots differ in shape and in what they wear, as well as in colour.
    void computer(int strength) const {
        const QColor body =
            std::array{leaf, QColor(0xE8, 0x8A, 0x2E), QColor(0x3C, 0x8C, 0xD8), QColor(0x9A, 0x6A, 0xD6)}.at(
                strength - 1);
        for (const qreal x : strength == 3 ? QList<qreal>{32, 68} : QList<qreal>{50}) {
            box({x - 2.5, 10, 5, 16}, body, 2);
            disc({x, 10}, 7, strength == 2 ? m_theme.accent : coral);
        }
        box({2, 48, 96, 22}, body.darker(125), 7);
        box({11, 22, 78, 72}, body, strength == 1 ? 35 : 27 - strength * 4);
        box({21, 36, 58, 46}, Qt::white, strength == 1 ? 22 : 12);
        for (const qreal x : {37, 63}) {
            disc({x, 54}, strength == 2 && x > 50 ? 8 : 5.5, m_theme.ink);
            if (strength == 4)
                box({x - 11, 43, 22, 22}, Qt::transparent, 11, QPen(m_theme.ink, 3));
        }
        m_painter.setPen(QPen(m_theme.ink, 4, Qt::SolidLine, Qt::RoundCap));
        m_painter.drawArc(QRectF(39, 59, 22, 16), 205 * 16, 130 * 16);
        if (strength == 4)
            polygon({{10, 18}, {50, 0}, {90, 18}, {50, 32}}, m_theme.ink, QPen(gold, 2));
    }
    void snail() const {
        box({4, 70, 88, 18}, leaf, 9);
        box({74, 34, 20, 54}, leaf, 10);
        disc({86, 44}, 3, m_theme.ink);
        for (const auto& [radius, colour] :
             {std::pair{32, darkGold}, {27, gold}, {17, darkGold}, {12, gold}, {5, darkGold}})
            disc({40 + (32 - radius) / 8.0, 46}, radius, colour);
    }
    void path() const {
        QPainterPath way({14, 84});
        way.cubicTo({120, 90}, {-30, 36}, {72, 30});
        m_painter.strokePath(way, QPen(m_theme.accent, 6, Qt::DotLine, Qt::RoundCap));
        disc({14, 83}, 12, leaf);
        disc({48, 60}, 11, coral);
        star({76, 26}, 25);
    }
    void album() const {
        box({2, 14, 96, 74}, coral);
        face({8, 18, 41, 62});
        face({51, 18, 41, 62});
        star({28, 50}, 16);
        landscape({57, 34, 29, 30});
    }
    void heart() const {
        QPainterPath shape({50, 90});
        shape.cubicTo({-26, 40}, {20, -12}, {50, 28});
        shape.cubicTo({80, -12}, {126, 40}, {50, 90});
        m_painter.fillPath(shape, coral);
    }
    void takeTurns() const {
        line({16, 32}, {70, 32}, 10);
        polygon({{66, 12}, {94, 32}, {66, 52}}, m_theme.accent);
        box({26, 65, 62, 10}, coral, 5);
        polygon({{34, 50}, {6, 70}, {34, 90}}, coral);
    }
    void fullScreen() const {
        for (const QPointF way : {QPointF(1, 1), {1, -1}, {-1, 1}, {-1, -1}}) {
            const QPointF corner = QPointF(50, 50) + way * 36;
            line(corner, corner - QPointF(way.x() * 22, 0), 10);
            line(corner, corner - QPointF(0, way.y() * 22), 10);
        }
    }
    void cup() const {
        box({10, 18, 80, 30}, Qt::transparent, 15, QPen(darkGold, 6));
        box({44, 56, 12, 28}, darkGold, 2);
        box({28, 80, 44, 13}, darkGold, 4);
        box({26, 8, 48, 56}, gold, 20, QPen(darkGold, 2));
        box({25, 8, 50, 20}, gold, 3);
    }
    void landscape(const QRectF& rect) const {
        const auto at = [&](qreal x, qreal y) {
            return rect.topLeft() + QPointF(rect.width() * x, rect.height() * y);
        };
        box(rect, sky, 3);
        disc(at(0.76, 0.28), std::min(rect.width(), rect.height()) * 0.15, gold);
        polygon({at(0, 1), at(0, 0.8), at(0.33, 0.35), at(0.6, 0.75), at(0.75, 0.6), at(1, 0.9), at(1, 1)},
                leaf);
    }
    void decks() const {
        back({6, 6, 56, 66}, m_theme.otherBack);
        back({22, 17, 56, 66}, m_theme.back);
        face({38, 28, 56, 66});
        for (const qreal y : {47, 61, 75})
            box({48, y - 3, 36, 6}, m_theme.back, 3);
    }
    void folder() const {
        box({4, 14, 42, 30}, darkGold);
        box({4, 24, 92, 62}, darkGold);
        landscape({16, 18, 68, 40});
        box({4, 42, 92, 46}, gold, 7, QPen(darkGold, 2));
    }
    void pencil() const {
        polygon({{12, 88}, {18, 64}, {36, 82}}, m_theme.accent);
        polygon({{22, 60}, {60, 22}, {78, 40}, {40, 78}}, gold, QPen(darkGold, 2));
        polygon({{64, 18}, {73, 9}, {91, 27}, {82, 36}}, coral);
    }
    void halves() const {
        for (const qreal x : {2, 35, 68}) {
            back({x, 12, 29, 34}, m_theme.back);
            back({x, 54, 29, 34}, m_theme.otherBack);
        }
    }
    void openCards() const {
        for (const QPointF corner : {QPointF(5, 5), {53, 5}, {5, 53}, {53, 53}}) {
            face({corner, QSizeF(42, 42)});
            if (corner.x() == corner.y())
                star(corner + QPointF(21, 22), 15);
            else
                disc(corner + QPointF(21, 21), 11, coral);
        }
    }
    void coordinates() const {
        for (const int index : {0, 1}) {
            const qreal place = 30 + index * 35;
            text({place, 0, 31, 26}, QChar(u'A' + index), 26, m_theme.text);
            text({0, place, 26, 31}, QString::number(index + 1), 26, m_theme.text);
            back({place, 30, 31, 31}, m_theme.back);
            back({place, 65, 31, 31}, m_theme.back);
        }
    }
    void target() const {
        for (const auto& [radius, colour] :
             {std::pair{44, coral}, {33, m_theme.face}, {22, coral}, {11, m_theme.face}})
            disc({46, 54}, radius, colour);
        line({46, 54}, {86, 14}, 6);
        polygon({{72, 28}, {72, 14}, {86, 0}, {86, 14}, {100, 14}, {86, 28}}, m_theme.accent);
    }
    void wordList() const {
        face({12, 4, 76, 92});
        for (const auto& [y, colour] : {std::pair{26, coral}, {50, gold}, {74, leaf}}) {
            disc({29, y * 1.0}, 7, colour);
            box({43, y - 3.5, 34, 7}, m_theme.ink, 3.5);
        }
    }
    void notes() const {
        disc({24, 78}, 16, m_theme.accent);
        disc({72, 68}, 16, m_theme.accent);
        polygon({{32, 78}, {32, 18}, {88, 6}, {88, 68}, {80, 68}, {80, 26}, {40, 35}, {40, 78}},
                m_theme.accent);
    }

    void speech() const {
        box({4, 10, 92, 62}, m_theme.accent, 20);
        polygon({{24, 66}, {50, 66}, {20, 94}}, m_theme.accent);
        for (const auto& [x, reach] : {std::pair{24, 5}, {37, 15}, {50, 9}, {63, 18}, {76, 6}})
            box({x - 3.5, 38.0 - reach, 7, reach * 2.0 + 6}, m_theme.onAccent, 3.5);
    }

    void loudspeaker(const QColor& colour, bool isOn) const {
        polygon({{20, 40}, {34, 40}, {52, 25}, {52, 75}, {34, 60}, {20, 60}}, colour);
        m_painter.setPen(QPen(colour, 6, Qt::SolidLine, Qt::RoundCap));
        if (!isOn) {
            m_painter.drawLines({QLineF(63, 40, 83, 60), QLineF(63, 60, 83, 40)});
            return;
        }
        for (const qreal radius : {14, 28})
            m_painter.drawArc(QRectF(52 - radius, 50 - radius, radius * 2, radius * 2), -45 * 16, 90 * 16);
    }
    void lens() const {
        line({68, 68}, {91, 91}, 14);
        box({6, 6, 72, 72}, m_theme.face, 36, QPen(m_theme.accent, 8));
        text({6, 6, 72, 72}, "A", 48, m_theme.ink);
    }
    void pointer() const {
        back({6, 4, 66, 72}, m_theme.back);
        disc({40, 38}, 15, gold);
        polygon({{40, 38}, {44, 92}, {56, 79}, {67, 98}, {78, 92}, {68, 73}, {85, 70}}, m_theme.face,
                QPen(m_theme.ink, 3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    }
    void switches(int count) const {
        const qreal radius = count == 1 ? 44 : 30;
        for (int index = 0; index < count; ++index) {
            const QPointF centre = QPointF(50, 50) + QPointF(33, 8) * (index * 2 - count + 1);
            disc(centre, radius, m_theme.accent);
            disc(centre, radius * 0.78, index == 0 ? coral : gold);
        }
    }
    void eye() const {
        QPainterPath lids({0, 50});
        lids.quadTo({50, -8}, {100, 50});
        lids.quadTo({50, 108}, {0, 50});
        m_painter.setPen(QPen(m_theme.accent, 6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.setBrush(m_theme.face);
        m_painter.drawPath(lids);
        disc({50, 50}, 22, leaf);
        disc({50, 50}, 11, m_theme.ink);
        disc({57, 42}, 4, m_theme.face);
    }
    void globe() const {
        const QPen pen(m_theme.back, 4);
        box({6, 6, 88, 88}, sky, 44, pen);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawEllipse(QRectF(30, 6, 40, 88));
        m_painter.drawLines({QLineF(10, 35, 90, 35), QLineF(10, 65, 90, 65)});
    }
    void devices() const {
        const QPen frame(m_theme.quietText, 6);
        box({5, 12, 58, 76}, sky, 8, frame);
        for (const QPointF corner : {QPointF(15, 27), {36, 27}, {15, 52}, {36, 52}})
            box({corner, QSizeF(17, 21)}, m_theme.back, 3);
        box({60, 36, 34, 56}, m_theme.face, 7, frame);
        box({68, 52, 18, 24}, coral, 3);
    }
    void lock() const {
        box({31, 12, 38, 56}, Qt::transparent, 19, QPen(m_theme.quietText, 9));
        box({18, 42, 64, 50}, gold, 9, QPen(darkGold, 3));
        disc({50, 62}, 7, m_theme.ink);
        box({47, 62, 6, 18}, m_theme.ink, 3);
    }

    QPainter& m_painter;
    const Theme& m_theme;
};

} // namespace

void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const Theme& theme, int count) {
    const qreal scale = std::min(box.width(), box.height()) / 100;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(box.center());
    painter.scale(scale, scale);
    painter.translate(-50, -50);
    Sketch(painter, theme).draw(icon, count);
    painter.restore();
}

void paintMiniBoard(QPainter& painter, const QRectF& box, int cards, int columns, const Theme& theme) {
    const int rows = (cards + columns - 1) / columns;
    const qreal cell = std::min(box.width() / columns, box.height() / rows);
    const QPointF corner = box.center() - QPointF(columns, rows) * cell / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(theme.accent);
    for (int card = 0; card < cards; ++card) {
        const int row = card / columns;
        const QPointF place = corner + QPointF(card % columns + 0.08, row + 0.08) * cell;
        painter.drawRoundedRect(QRectF(place, QSizeF(cell, cell) * 0.84), cell * 0.16, cell * 0.16);
    }
    painter.restore();
}

void paintStar(QPainter& painter, const QRectF& box, bool earned, const Theme& theme) {
    const qreal radius = std::min(box.width(), box.height()) * 0.47;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(earned ? darkGold : theme.outline, std::max(1.2, radius * 0.08), Qt::SolidLine,
                        Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(earned ? QBrush(gold) : Qt::NoBrush);
    painter.drawPath(starShape(box.center() + QPointF(0, radius * 0.09), radius));
    painter.restore();
}

} // namespace memorygame
