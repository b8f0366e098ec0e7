#include "memorygame/ui/common/tile_row.h"

#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/mirrored.h"
#include "memorygame/ui/common/sizes.h"

#include <QKeyEvent>

#include <algorithm>

namespace memorygame {
namespace {

QPoint centreOf(const QWidget* widget) {
    return widget->mapTo(widget->window(), widget->rect().center());
}

/// The horizontally nearest button on the next line up or down, or `from` if there is no such line.
QWidget* buttonAboveOrBelow(const QList<QWidget*>& buttons, QWidget* from, bool below) {
    const qsizetype step = below ? 1 : -1;
    const auto isBeside = [](const QWidget* one, const QWidget* other) {
        return one->parent() == other->parent() &&
               std::abs(centreOf(one).y() - centreOf(other).y()) < one->height() / 2;
    };
    const auto distance = [&](const QWidget* button) {
        return std::abs(centreOf(button).x() - centreOf(from).x());
    };
    QWidget* best = nullptr;
    for (qsizetype index = buttons.indexOf(from); index >= 0 && index < buttons.size(); index += step) {
        QWidget* button = buttons[index];
        if (!isBeside(button, from) &&
            (!best || (isBeside(button, best) && distance(button) < distance(best))))
            best = button;
    }
    return best ? best : from;
}

QWidget* buttonInDirection(const QList<QWidget*>& buttons, const QWidget* from, int key) {
    const qsizetype index = buttons.indexOf(from);
    if (index < 0)
        return nullptr;
    switch (key) {
    case Qt::Key_Left:
    case Qt::Key_Right:
        return buttons.value(index + (key == Qt::Key_Right ? 1 : -1), buttons[index]);
    case Qt::Key_Up:
    case Qt::Key_Down:
        return buttonAboveOrBelow(buttons, buttons[index], key == Qt::Key_Down);
    case Qt::Key_Home:
        return buttons.first();
    case Qt::Key_End:
        return buttons.last();
    default:
        return nullptr;
    }
}

} // namespace

TileRow::TileRow(QWidget* parent)
    : QWidget(parent), m_heading(plainLabel({}, this)), m_note(new HintLabel({}, this)) {
    m_heading->setWordWrap(true);
}

void TileRow::present(const RowSpec& row) {
    if (accessibleName() != row.heading)
        setAccessibleName(row.heading);
    m_heading->setText(row.heading);
    showText(m_note, row.note);
    m_fillsLine = row.fillsLine;
    QList<Tile*> spare = std::exchange(m_tiles, {});
    for (const TileSpec& spec : row.tiles) {
        const auto same = std::ranges::find(spare, spec.key, &Tile::key);
        m_tiles.append(same == spare.end() ? new Tile(this) : spare.takeAt(same - spare.begin()));
        m_tiles.last()->present(spec);
        m_tiles.last()->show();
    }
    for (Tile* tile : std::as_const(spare)) {
        tile->hide();
        tile->deleteLater(); // it may be the one that is being pressed
    }
}

int TileRow::arrange(int width, int tileHeight, bool headingBeside) {
    const int size = fontInfo().pixelSize();
    const auto count = static_cast<int>(m_tiles.size());
    resize(width, height());
    const QPoint corner = headingBeside ? QPoint(size * 6, 0) : QPoint(0, size * 3 / 2);
    const int room = width - corner.x();
    // On one line, tiles may be narrower than they are in a grid.
    const int across = m_columns > 0 ? m_columns : std::clamp(static_cast<int>(room / (size * 6.8)), 1, 6);
    const int columns = m_fillsLine && count * size * 4.9 <= room ? count : across;
    const QSize tile(room / columns, tileHeight);
    m_heading->setFont(pixelFont(size * 1.05, QFont::Bold));
    place(m_heading,
          headingBeside ? QRect(4, 0, corner.x() - 4, tileHeight) : QRect(6, 0, width - 6, corner.y()));
    for (int index = 0; index < count; ++index)
        place(m_tiles[index],
              QRect(corner + QPoint(index % columns * tile.width(), index / columns * tileHeight), tile));
    const int bottom = corner.y() + (count + columns - 1) / columns * tileHeight;
    const int note = m_note->isHidden() ? 0 : m_note->heightForWidth(room - 12) + size / 2;
    place(m_note, QRect(corner.x() + 6, bottom, room - 12, note));
    return bottom + note;
}

Tile* TileRow::chosenTile() const {
    const auto chosen = std::ranges::find_if(m_tiles, &Tile::isChecked);
    return chosen == m_tiles.end() ? m_tiles.first() : *chosen;
}

bool moveAmong(const QList<QWidget*>& buttons, const QKeyEvent& key,
               const std::function<void(const QString&)>& say) {
    QWidget* next = buttonInDirection(buttons, buttons.first()->window()->focusWidget(),
                                      unmirroredKey(*buttons.first(), key.key()));
    if (next && next != next->window()->focusWidget())
        next->setFocus(Qt::TabFocusReason);
    else if (next && !key.isAutoRepeat())
        say(Wording::edge());
    return next != nullptr;
}

} // namespace memorygame
