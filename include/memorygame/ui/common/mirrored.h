#pragma once

#include <QWidget>

// Our own layouts and painting are worked out from left to right. These mirror them for right-to-left text.

namespace memorygame {

/// Where a part of `widget` lies in the widget's direction.
[[nodiscard]] inline QRectF mirroredIn(const QWidget& widget, QRectF part) {
    if (widget.isRightToLeft())
        part.moveRight(widget.width() - part.left());
    return part;
}

/// Sets a widget's geometry, in its parent's direction. The parent must have its width.
inline void place(QWidget* widget, const QRectF& geometry) {
    widget->setGeometry(mirroredIn(*widget->parentWidget(), geometry).toRect());
}

/// The side on which a line of `widget` begins, for FittedText.
[[nodiscard]] inline Qt::Alignment startOf(const QWidget& widget) {
    return widget.isRightToLeft() ? Qt::AlignRight : Qt::AlignLeft;
}

/// Swaps Left and Right in a right-to-left widget, so that an arrow key moves the way it points.
[[nodiscard]] inline int unmirroredKey(const QWidget& widget, int key) {
    if (!widget.isRightToLeft() || (key != Qt::Key_Left && key != Qt::Key_Right))
        return key;
    return key == Qt::Key_Left ? Qt::Key_Right : Qt::Key_Left;
}

} // namespace memorygame
