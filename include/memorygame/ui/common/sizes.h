#pragma once

#include <QAbstractButton>
#include <QApplication>
#include <QFontInfo>
#include <QScreen>

#include <algorithm>

namespace memorygame {

/// Leaves the application's font alone if it is this large already.
void raiseFontTo(int points);

/// Large controls also get a larger font.
void setLargeControls(bool large);

/// The least width and height of a control, in pixels.
[[nodiscard]] int smallestControl();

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

/// Makes a window as large as wanted, where the screen allows.
inline void resizeToFitScreen(QWidget& window, QSize wanted) {
    const QSize roomForTitleBar(0, 40);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - roomForTitleBar));
}

} // namespace memorygame
