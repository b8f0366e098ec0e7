#pragma once

#include "memorygame/ui/window/actions.h"

#include <QObject>

namespace memorygame {

/// The menu bar and every shortcut, made from the table of actions and kept in step with the game.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(const QList<Action>& actions, Session& session, QMainWindow* window);

    /// Leaves the window with no menus or shortcuts. Nothing but deleting it may follow.
    void takeDown();

private:
    void add(const Action& action, QWidget* menu);
    void refresh();

    Session& m_session;
    QMainWindow* m_window;
    QList<std::pair<Action, QAction*>> m_items;
};

} // namespace memorygame
