#pragma once

#include "memorygame/paint/card_painter.h"
#include "memorygame/paint/grid.h"

#include <QWidget>

namespace memorygame {

/// Shows cards that are up, large, beside the board. It has a place for each card of a move.
class Magnifier : public QWidget {
    Q_OBJECT

public:
    explicit Magnifier(QWidget* parent) : QWidget(parent) {}

    /// Cards past the last place are left out.
    void present(const QList<CardLook>& cards, int places, Grid::Shape shape, const FaceStyle& style);

    [[nodiscard]] const QList<CardLook>& cards() const { return m_cards; }
    [[nodiscard]] Grid grid() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QList<CardLook> m_cards;
    int m_places = 0;
    Grid::Shape m_shape = Grid::Shape::NearSquare;
    FaceStyle m_style;
};

} // namespace memorygame
