#pragma once

#include "memorygame/ui/window/actions.h"

#include <QObject>

class QMenu;

namespace memorygame {

/// The menu bar and every shortcut, made from the table of actions and kept in step with the game.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(const QList<Action>& actions, Host& host, QMainWindow* window);

private:
    void add(const Action& action, QMenu* menu);
    void refresh();

    QList<std::pair<Action, QAction*>> m_items;
};

} // namespace memorygame
