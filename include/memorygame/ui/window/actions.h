#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QMainWindow;

namespace memorygame {

class Chooser;
class DialogOpener;
class GameView;
class Session;
class Narrator;
class Soundtrack;

enum class Menu { None, KeyAlone, Game, View, Settings, Help };

/// One thing that a player can ask for. Its menu item, its key and its line in the help all come from here.
struct Action {
    /// Menu::None for a key that the board handles itself, which is only listed. Menu::KeyAlone for a
    /// shortcut to what the page Choose a game offers.
    Menu menu = Menu::None;
    /// The menu item, or for Menu::None what the keys are called. A row without one is a separator.
    QString text;
    QKeySequence key;
    /// What its key does.
    QString help;
    std::function<void()> run;
    /// Makes it an item with a tick. Neighbours that are `oneOfSeveral` have one tick between them.
    std::function<bool()> isChecked;
    bool oneOfSeveral = false;
    /// Brings the item in line with the game.
    std::function<void(QAction&)> refresh;
    bool worksWhenLocked = false;
    enum class Role { Plain, Settings, Quit } role = Role::Plain;
};

/// Every action, in the order of the menus.
[[nodiscard]] QList<Action> allActions(Session& session, QMainWindow& window, DialogOpener& dialogs,
                                       const GameView& game, Chooser& chooser, Narrator& narrator,
                                       Soundtrack& soundtrack);

/// For this run and later ones.
void setFullScreen(Session& session, QMainWindow& window, bool full);

/// Each key with what it does.
[[nodiscard]] QList<std::pair<QString, QString>> keyHelp(const QList<Action>& actions);

} // namespace memorygame
