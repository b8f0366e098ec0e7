#include "memorygame/paint/list_pages.h"

#include "memorygame/paint/fitted_text.h"

#include <QGuiApplication>
#include <QPainter>

#include <numeric>

namespace memorygame {
namespace {

constexpr qreal listRowHeight = 9 * Paper::millimetre;

/// Paints one row, and moves `line` down to the next.
void paintListRow(QPainter& painter, QRectF& line, const QStringList& cells, const QList<int>& widths,
                  bool isBold) {
    const qreal unit = line.width() / std::reduce(widths.begin(), widths.end());
    QFont font;
    font.setBold(isBold);
    painter.setPen(Qt::black);
    qreal left = line.left();
    for (qsizetype column = 0; column < cells.size(); left += widths[column++] * unit) {
        QRectF cell(left, line.top(), widths[column] * unit - 2 * Paper::millimetre, line.height());
        if (QGuiApplication::isRightToLeft())
            cell.moveRight(line.right() - (left - line.left()));
        FittedText(cells[column].simplified(), font, cell.size(), QList{15, 13, 11, 9, 7})
            .paint(painter, cell, QGuiApplication::isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft);
    }
    painter.setPen(QPen(QColor(0xCC, 0xCC, 0xCC), 0.2 * Paper::millimetre));
    painter.drawLine(line.bottomLeft(), line.bottomRight());
    line.translate(0, line.height());
}

} // namespace

int ListPages::rowsPerPage() const {
    return static_cast<int>(paper.textArea().height() / listRowHeight) - (subheading.isEmpty() ? 0 : 1) -
           (titles.isEmpty() ? 0 : 1);
}

void ListPages::paintPage(QPainter& painter, int page) const {
    paper.paintHeading(painter, heading);
    QRectF line = paper.textArea();
    line.setHeight(listRowHeight);
    if (!subheading.isEmpty())
        paintListRow(painter, line, {subheading}, {1}, false);
    if (!titles.isEmpty())
        paintListRow(painter, line, titles, widths, true);
    for (const QStringList& row : rows.mid(qsizetype{page} * rowsPerPage(), rowsPerPage()))
        paintListRow(painter, line, row, widths, false);
}

QString ListPages::writePdf(const QString& path, const Progress& progress) const {
    return paper.writePdf(path, heading, pageCount(), std::bind_front(&ListPages::paintPage, this), progress);
}

} // namespace memorygame
