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
    Lock
};

/// In the largest square in the middle of `box`. Some icons count something: bolts, switches, or the bars of
/// a computer's strength.
void paintIcon(QPainter& painter, const QRectF& box, Icon icon, const Theme& theme, int count = 1);

/// A little board of face-down cards.
void paintMiniBoard(QPainter& painter, const QRectF& box, int cards, int columns, const Theme& theme);

/// Filled in gold, or else an outline.
void paintStar(QPainter& painter, const QRectF& box, bool earned, const Theme& theme);

} // namespace memorygame
