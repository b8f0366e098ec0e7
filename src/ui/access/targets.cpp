#include "memorygame/ui/access/targets.h"

#include "memorygame/ui/board/card_button.h"
#include "memorygame/ui/common/tile.h"

#include <algorithm>

namespace memorygame {

bool isTarget(const QAbstractButton* button) {
    return button && button->isVisible() && button->isEnabled() &&
           (button->focusPolicy() & Qt::TabFocus) != 0 && !button->property(needsHands).toBool();
}

Targets Targets::in(QWidget* window) {
    Targets targets;
    const QAbstractButton* last = nullptr;
    for (QWidget* widget = window->nextInFocusChain(); widget != window;
         widget = widget->nextInFocusChain()) {
        auto* button = qobject_cast<QAbstractButton*>(widget);
        if (!isTarget(button) || button->window() != window)
            continue;
        if (!qobject_cast<CardButton*>(button) && !qobject_cast<Tile*>(button)) {
            targets.buttons.append(button);
            continue;
        }
        if (!last || last->parent() != button->parent() || last->y() != button->y())
            targets.rows.emplace_back();
        targets.rows.last().append(button);
        last = button;
    }
    const auto main = std::ranges::find_if(
        targets.buttons, [](const QAbstractButton* button) { return button->property("default").toBool(); });
    std::ranges::rotate(targets.buttons, main);
    return targets;
}

} // namespace memorygame
