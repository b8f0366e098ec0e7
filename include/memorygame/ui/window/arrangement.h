#pragma once

#include "memorygame/paint/grid.h"
#include "memorygame/play/furniture.h"

namespace memorygame {

/// Where the parts of the game lie in its window. The board gets all that the others can spare.
struct Arrangement {
    struct Needs {
        QSize window;
        /// Of the text, in pixels.
        int textSize = 0;
        QSize statusRow;
        Furniture furniture;
        /// The most characters that the footer may have to show for a card that is too small for them.
        qsizetype captionLength = 0;
        Grid grid;
        bool hasLoupe = false;
        /// Until then, the loupe has the footer's end too.
        bool showsResult = false;
    };

    QRect statusRow;
    QRect board;
    /// Below the board, or beside it where that leaves larger cards, or large text would not fit below.
    QRect footer;
    QRect loupe;

    [[nodiscard]] static Arrangement of(const Needs& needs);
};

} // namespace memorygame
