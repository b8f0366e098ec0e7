#pragma once

#include "memorygame/storage/access.h"

#include <QMainWindow>

#include <memory>

namespace memorygame {

class Announcer;
class Chooser;
class DialogOpener;
class GameView;
class HandsFree;
class RoomHost;
class Session;
class User;
class Menus;
class Narrator;
class Presses;
class Soundtrack;
enum class Sequel;
enum class ThemeChoice;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Shows whatever the session deals from now on. The session must outlive it.
    explicit MainWindow(Session& session);
    ~MainWindow() override;

    [[nodiscard]] RoomHost& room() const;

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* target, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void keyReleaseEvent(QKeyEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    /// All that has a text.
    void makeParts();
    void remakeParts();
    void restoreSize();
    void followSettings();
    void followAccess();
    void makeRoom();
    void follow(Sequel sequel);

    Session& m_session;
    User& m_user;
    DialogOpener* m_dialogs;
    Announcer* m_announcer;
    Narrator* m_narrator;
    Soundtrack* m_soundtrack;
    Menus* m_menus = nullptr;
    GameView* m_view = nullptr;
    Chooser* m_chooser = nullptr;
    /// These two are made when they are first needed.
    Presses* m_presses = nullptr;
    std::unique_ptr<HandsFree> m_handsFree;
    std::optional<Access> m_access;
    bool m_fullScreen = false;
    std::optional<ThemeChoice> m_theme;
    /// The size that was asked for, which is not the stored one on a small screen.
    QSize m_firstSize;
};

/// Sets up the QApplication's style, font and accessibility for the game.
void prepareApplication();

} // namespace memorygame
