#pragma once

#include <QKeySequence>
#include <QObject>

class QAction;
class QMainWindow;
class QMenu;

namespace memorygame {

class Session;

/// The menu bar and every shortcut, kept in step with the session.
class Menus : public QObject {
    Q_OBJECT

public:
    Menus(Session& session, QMainWindow* window);

signals:
    void repeatRequested();
    void pasteRequested();

private:
    void addGameMenu();
    void addModes(QMenu* menu);
    void addViewMenu();
    void addSettingsMenu();
    void addHelpMenu();
    void refresh();

    QAction* add(QMenu* menu, const QString& text, const QKeySequence& key,
                 const std::function<void()>& action);
    template <typename DialogType>
    QAction* addDialog(QMenu* menu, const QString& text, const QKeySequence& key = {});

    Session& m_session;
    QMainWindow* m_window;
    /// In the order of the modes and of ThemeChoice.
    QList<QAction*> m_modes;
    QList<QAction*> m_themes;
    QAction* m_pause = nullptr;
    QAction* m_ready = nullptr;
    QAction* m_dealNumber = nullptr;
    QAction* m_justPlay = nullptr;
};

} // namespace memorygame
