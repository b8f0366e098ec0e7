#include "memorygame/ui/window/menus.h"

#include "memorygame/play/host.h"

#include <QActionGroup>
#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace memorygame {

Menus::Menus(const QList<Action>& actions, Host& host, QMainWindow* window) : QObject(window) {
    for (const auto& [id, title] : {std::pair{Menu::Game, tr("&Game")},
                                    {Menu::View, tr("&View")},
                                    {Menu::Settings, tr("&Settings")},
                                    {Menu::Help, tr("&Help")}}) {
        QMenu* menu = window->menuBar()->addMenu(title);
        connect(menu, &QMenu::aboutToShow, this, &Menus::refresh);
        for (const Action& action : actions) {
            if (action.menu == id)
                add(action, menu);
        }
    }
    connect(&host, &Host::settingsChanged, this, &Menus::refresh);
    connect(&host, &Host::undoEnded, this, &Menus::refresh);
    connect(&host, &Host::tableChanged, this, [this, &host] {
        if (host.table())
            connect(host.table(), &Table::changed, this, &Menus::refresh);
        refresh();
    });
}

void Menus::add(const Action& action, QMenu* menu) {
    if (action.text.isEmpty()) {
        menu->addSeparator();
        return;
    }
    QActionGroup* neighbours =
        menu->actions().isEmpty() ? nullptr : menu->actions().constLast()->actionGroup();
    QAction* item = menu->addAction(action.text, action.key, this, [this, run = action.run] {
        run();
        refresh();
    });
    item->setAutoRepeat(false);
    item->setCheckable(action.isChecked != nullptr);
    if (action.oneOfSeveral)
        item->setActionGroup(neighbours ? neighbours : new QActionGroup(this));
    if (action.role != Action::Role::Plain)
        item->setMenuRole(action.role == Action::Role::Quit ? QAction::QuitRole : QAction::PreferencesRole);
    if (action.role == Action::Role::Quit) {
        // A dialog blocks the window's keys, but Quit must always answer.
        connect(qApp, &QApplication::focusChanged, item, [item](QWidget*, QWidget* focused) {
            if (focused && focused->window()->isModal() && !focused->window()->actions().contains(item))
                focused->window()->addAction(item);
        });
    }
    m_items.append({action, item});
}

void Menus::refresh() {
    for (const auto& [action, item] : std::as_const(m_items)) {
        if (action.isChecked)
            item->setChecked(action.isChecked());
        if (action.refresh)
            action.refresh(*item);
    }
}

} // namespace memorygame
