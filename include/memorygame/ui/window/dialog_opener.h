#pragma once

#include "memorygame/decks/deck_id.h"

#include <QObject>

#include <memory>

namespace memorygame {

class DeckOpener;
class Dialog;
class Profile;
class RoomHost;
class Session;
class User;
class WaysDialog;

struct Access;
struct GameRecord;
struct GameSetup;
struct Person;

/// Gives each dialog its values, and acts on those that it returns. No dialog knows the session.
class DialogOpener : public QObject {
    Q_OBJECT

public:
    DialogOpener(Session& session, QWidget* window);

    void openCalendar(const Person& person);
    void openDeal();
    void openDecks(const GameSetup& setup);
    void openHelp(const QList<std::pair<QString, QString>>& keys);
    /// With a `backup`, it asks whether to add that.
    void openMoving(const QString& backup = {});
    void openPlayers();
    void openScores();
    void openSettings();
    void openWays(const Person& person);
    void openWords();
    void openWordsOf(const Person& person, const GameSetup& setup);
    void openReview(const GameRecord& game, QWidget* parent);
    Dialog* openRestore(QWidget* parent);

    [[nodiscard]] DeckOpener& decks() const { return *m_decks; }
    [[nodiscard]] RoomHost& room() const { return *m_room; }

signals:
    void volumeTried(int volume);
    /// Whoever has done that has other ways to press, and is not done with the dialog.
    void switchesTurnedOn();
    /// The player wants to play this kind of game with this deck at once.
    void kindChosen(const QString& key, const memorygame::DeckId& deck);

private:
    void openClass(const Person& teacher, const DeckId& deck, bool pastes, QWidget* parent);
    void tryAccess(const Access& access, const std::shared_ptr<Profile>& owner, WaysDialog* dialog);

    Session& m_session;
    User& m_user;
    QWidget* m_window;
    DeckOpener* m_decks;
    RoomHost* m_room;
};

} // namespace memorygame
