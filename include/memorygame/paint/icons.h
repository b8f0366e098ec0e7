#pragma once

#include <QColor>

class QPainter;
class QRectF;

namespace memorygame {

struct Theme;

/// The game's own pictures for what can be chosen.
enum class Icon {
    Cards,
    Practice,
    WordList,
    Numbers,
    Bolt,
    Sliders,
    Calendar,
    Person,
    People,
    Computer,
    Plus,
    Photo,
    Folder,
    Words,
    Decks,
    Pencil,
    PictureAndName,
    Halves,
    OpenCards,
    Caption,
    WholePicture,
    Coordinates,
    Sound,
    SoundOn,
    SoundOff,
    Notes,
    Speech,
    Lens,
    Pointer,
    Switches,
    Eye,
    Globe,
    Lock,
    Snail,
    Path,
    Album,
    Heart,
    Hint,
    HintedCard,
    More,
    TakeTurns,
    FullScreen,
    Cup,
    Devices,
    Door
};

/// Paints in the largest centred square. `count` is the number of bolts or switches, or a robot's strength.
void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const Theme& theme, int count = 1);

/// Paints a little board of face-down cards.
void paintMiniBoard(QPainter& painter, const QRectF& box, int cards, int columns, const Theme& theme);

/// An earned star is gold, and any other is an outline.
void paintStar(QPainter& painter, const QRectF& box, bool earned, const Theme& theme);

} // namespace memorygame
