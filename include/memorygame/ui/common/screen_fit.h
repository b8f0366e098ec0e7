#pragma once

#include <QScreen>
#include <QWidget>

namespace memorygame {

/// Makes a window as large as wanted, where the screen allows.
inline void resizeToFitScreen(QWidget& window, QSize wanted) {
    const QSize roomForTitleBar(0, 40);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - roomForTitleBar));
}

} // namespace memorygame
