#pragma once

#include <QMainWindow>

#include <optional>

namespace memorygame {

class Announcer;
class Session;
struct DeckSource;
enum class ThemeChoice;

class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts the session, which must outlive the window.
    explicit MainWindow(Session& session);

protected:
    bool event(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void restoreSize();
    void updateTheme();
    void import(const std::optional<DeckSource>& source);
    void openPaths(const QStringList& paths);

    Session& m_session;
    Announcer* m_announcer;
    std::optional<ThemeChoice> m_theme;
    /// The size that was asked for, which is not the stored one on a small screen.
    QSize m_firstSize;
};

/// Sets up the QApplication's style, font and accessibility for the game.
void prepareApplication();

} // namespace memorygame
