#pragma once

#include "memorygame/decks/side.h"

#include <QList>
#include <QTimer>

class QWidget;

namespace memorygame {

struct GameTerms;

/// Paints cards off the screen while the player has yet to press one, because loading a font at a new size,
/// or an emoji, takes longer than all the rest of a flip.
class FontWarmer {
public:
    FontWarmer();

    /// Replaces any earlier work. `card` gives the size, and must outlive the work.
    void start(const GameTerms& terms, const QWidget* card);

private:
    void paintNext();

    QList<Side> m_waiting;
    const QWidget* m_card = nullptr;
    QTimer m_timer;
};

} // namespace memorygame
