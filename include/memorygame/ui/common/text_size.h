#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFontInfo>

#include <algorithm>

namespace memorygame {

/// The size of the text on a page that has this much room, in pixels. It grows with the window, and is never
/// below the system's, unless the window is too narrow for a line of that.
[[nodiscard]] inline int textSizeFor(QSize room) {
    constexpr int smallest = 14;
    constexpr int largest = 26;
    const int usual = std::min(QFontInfo(QApplication::font()).pixelSize(), room.width() / 30);
    return std::max({smallest, usual, std::min({room.width() / 36, room.height() / 42, largest})});
}

[[nodiscard]] inline QFont pixelFont(qreal size, QFont::Weight weight = QFont::Normal) {
    QFont font;
    font.setPixelSize(std::max(1, qRound(size)));
    font.setWeight(weight);
    return font;
}

/// Sizes a button's text and its icon.
inline void setButtonSize(QAbstractButton& button, qreal size, QFont::Weight weight = QFont::Normal) {
    button.setFont(pixelFont(size, weight));
    button.setIconSize(QSize(1, 1) * qRound(size * 1.2));
}

} // namespace memorygame
