#pragma once

#include "memorygame/session/album.h"

#include <QObject>

namespace memorygame {

class ChooserPage;

class DeckId;
class DialogOpener;
class Session;
class User;
struct Person;
enum class ChooserRequest;
enum class Pane;

/// Shows the page Choose a game in the game's place, opens its dialogs, and hands its choice to the session.
class Chooser : public QObject {
    Q_OBJECT

public:
    /// The page is put first in the box layout that holds `game`.
    Chooser(Session& session, DialogOpener& dialogs, QWidget* game);

    void open();
    void openAlbum();
    void close();
    void openRemoval();
    /// Reads again what a dialog may have changed.
    void reload();

signals:
    /// The page has opened or closed.
    void toggled();
    void said(const QString& text);
    /// Passes on ChooserPage::pointedAt().
    void pointedAt(const QString& name);
    void stickerPressed(const memorygame::Sticker& sticker);

private:
    void show(Pane first);
    void showNames();
    void play();
    void playDeck(const DeckId& id, const QStringList& parts, const Opening& opening);
    void playKind(const QString& key, const DeckId& deck);
    void choosePerson(const Person& person);
    void run(ChooserRequest request);
    void openRoom();
    void editPerson(const Person& person);
    void followRename(const QString& oldName, const QString& name);

    Session& m_session;
    User& m_user;
    DialogOpener& m_dialogs;
    QWidget* m_game;
    /// Null while the page is closed.
    ChooserPage* m_page = nullptr;

    bool m_wasDealing;
};

} // namespace memorygame
