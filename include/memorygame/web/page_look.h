#pragma once

#include <QJsonObject>

// The desktop's colours, shapes and tunes, as the page takes them.

namespace memorygame {

struct Scenery;

/// The page's style sheet, with the colours of every theme.
[[nodiscard]] QString pageStyle(const Scenery& scenery);

/// The SVG paths of the scene behind the board.
[[nodiscard]] QString pageScene(const Scenery& scenery);

/// The shapes on the cards' backs.
[[nodiscard]] QJsonObject pageMarks(const Scenery& scenery);

[[nodiscard]] QJsonObject pageTunes();

} // namespace memorygame
