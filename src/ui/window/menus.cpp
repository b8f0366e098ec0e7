#include "memorygame/ui/window/menus.h"

#include "memorygame/ui/dialogs/custom_dialog.h"
#include "memorygame/ui/dialogs/deal_dialog.h"
#include "memorygame/ui/dialogs/help_dialog.h"
#include "memorygame/ui/dialogs/players_dialog.h"
#include "memorygame/ui/dialogs/settings_dialog.h"
#include "memorygame/ui/library/decks_dialog.h"
#include "memorygame/ui/scores/scores_dialog.h"
#include "memorygame/ui/session.h"
#include "memorygame/ui/wording.h"

#include <QActionGroup>
#include <QClipboard>
#include <QGuiApplication>
#include <QMainWindow>
#include <QMenuBar>

namespace memorygame {

Menus::Menus(Session& session, QMainWindow* window) : QObject(window), m_session(session), m_window(window) {
    addGameMenu();
    addViewMenu();
    addSettingsMenu();
    addHelpMenu();
    connect(&session.controller(), &GameController::began, this, &Menus::refresh);
    connect(&session.controller(), &GameController::changed, this, &Menus::refresh);
    connect(&session, &Session::settingsChanged, this, &Menus::refresh);
}

QAction* Menus::add(QMenu* menu, const QString& text, const QKeySequence& key,
                    const std::function<void()>& action) {
    QAction* item = menu->addAction(text, key, this, action);
    item->setAutoRepeat(false);
    return item;
}

template <typename DialogType>
QAction* Menus::addDialog(QMenu* menu, const QString& text, const QKeySequence& key) {
    return add(menu, text, key, [this] { (new DialogType(m_session, m_window))->open(); });
}

void Menus::addGameMenu() {
    GameController& controller = m_session.controller();
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Game"));
    add(menu, tr("&New game"), Qt::CTRL | Qt::Key_N, [this] { m_session.newGame(); });
    m_pause = add(menu, tr("&Pause"), Qt::Key_P, [&controller] { controller.togglePause(); });
    m_ready = add(menu, tr("Read&y"), Qt::Key_R, [&controller] { controller.endPreview(); });
    menu->addSeparator();
    addModes(menu);
    menu->addSeparator();
    addDialog<DecksDialog>(menu, tr("&Decks…"), Qt::CTRL | Qt::Key_D);
    add(menu, tr("Paste a &word list"), Qt::CTRL | Qt::Key_V, [this] { emit pasteRequested(); });
    addDialog<PlayersDialog>(menu, tr("P&layers…"), Qt::CTRL | Qt::Key_P);
    menu->addSeparator();
    add(menu, tr("&Replay this deal"), Qt::CTRL | Qt::Key_R, [this] { m_session.replay(); });
    addDialog<DealDialog>(menu, tr("Play deal nu&mber…"));
    m_dealNumber = add(menu, {}, {}, [this] {
        const QString number = QString::number(m_session.controller().dealt().deal);
        QGuiApplication::clipboard()->setText(number);
        m_session.notify(tr("Deal number %1 has been copied.").arg(number));
    });
    menu->addSeparator();
    addDialog<ScoresDialog>(menu, tr("&Scores…"), QKeySequence(scoresKey));
    add(menu, tr("&Quit"), Qt::CTRL | Qt::Key_Q, [this] {
        m_window->close();
    })->setMenuRole(QAction::QuitRole);
}

void Menus::addModes(QMenu* menu) {
    auto* group = new QActionGroup(this);
    for (const Mode& mode : modes()) {
        const QString title = Wording::title(mode);
        m_modes.append(
            group->addAction(add(menu, mode.adjustable ? tr("&%1…").arg(title) : title, {}, [this, &mode] {
                if (mode.adjustable)
                    (new CustomDialog(m_session, mode, m_window))->open();
                else
                    m_session.changeSetup([&](GameSetup& setup) { setup.mode = &mode; });
                refresh();
            })));
        m_modes.last()->setCheckable(true);
    }
}

void Menus::addViewMenu() {
    QMenu* menu = m_window->menuBar()->addMenu(tr("&View"));
    auto* group = new QActionGroup(this);
    for (const QString& title :
         {tr("&System theme"), tr("&Light theme"), tr("&Dark theme"), tr("&High contrast")}) {
        const auto theme = static_cast<ThemeChoice>(m_themes.size());
        m_themes.append(group->addAction(add(menu, title, {}, [this, theme] {
            m_session.changeSettings([&](Settings& settings) { settings.theme = theme; });
        })));
        m_themes.last()->setCheckable(true);
    }
    menu->addSeparator();
    QAction* fullScreen = add(menu, tr("&Full screen"), Qt::Key_F11, [this] {
        m_window->setWindowState(m_window->windowState() ^ Qt::WindowFullScreen);
    });
    fullScreen->setCheckable(true);
    connect(menu, &QMenu::aboutToShow, this,
            [this, fullScreen] { fullScreen->setChecked(m_window->isFullScreen()); });
}

void Menus::addSettingsMenu() {
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Settings"));
    m_justPlay = add(menu, tr("&Just play"), {}, [this] {
        m_session.changeSettings([](Settings& settings) { settings.justPlay = !settings.justPlay; });
    });
    m_justPlay->setCheckable(true);
    addDialog<SettingsDialog>(menu, tr("All &settings…"), Qt::CTRL | Qt::Key_Comma)
        ->setMenuRole(QAction::PreferencesRole);
}

void Menus::addHelpMenu() {
    QMenu* menu = m_window->menuBar()->addMenu(tr("&Help"));
    add(menu, tr("&How to play"), Qt::Key_F1, [this] { (new HelpDialog(m_window))->open(); });
    add(menu, tr("&Say the last move"), Qt::Key_S, [this] { emit repeatRequested(); });
}

void Menus::refresh() {
    const GameController& controller = m_session.controller();
    const GameRecord& record = controller.dealt();
    m_modes.at(record.mode - modes().data())->setChecked(true);
    m_themes.at(static_cast<int>(m_session.settings().theme))->setChecked(true);
    m_justPlay->setChecked(m_session.settings().justPlay);
    m_pause->setEnabled(controller.isUnderWay());
    m_pause->setText(controller.isPausedByPlayer() ? tr("Res&ume") : tr("&Pause"));
    m_ready->setVisible(controller.game().phase() == Phase::Preview && record.untimedPreview);
    m_dealNumber->setText(tr("C&opy deal number %1").arg(record.deal));
}

} // namespace memorygame
