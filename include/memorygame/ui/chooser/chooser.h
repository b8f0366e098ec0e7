#pragma once

#include <QObject>
#include <QPointer>

namespace memorygame {

class ChooserPage;
struct Deck;
class DeckId;
class DialogOpener;
class GameChoice;
class Host;
struct Person;
enum class Errand;

/// Puts the page Choose a game in the game's place, runs its errands, and hands its choice to the host.
class Chooser : public QObject {
    Q_OBJECT

public:
    /// The page is put first in the box layout that holds `game`.
    Chooser(Host& host, DialogOpener& dialogs, QWidget* game);

    void open();
    void close();
    /// Reads again what a dialog may have changed.
    void reload();

signals:
    /// The page has come, or gone.
    void toggled();
    void said(const QString& text);
    /// As ChooserPage's.
    void pointedAt(const QString& name);

private:
    void play();
    void playDeck(const DeckId& id, bool pairWithNames);
    void practise(const DeckId& id);
    void playOnly(const Deck& cards);
    void choosePerson(const Person& person);
    void run(Errand errand);
    void editPerson(const Person& person);
    [[nodiscard]] GameChoice choiceFor(const Person& person) const;

    Host& m_host;
    DialogOpener& m_dialogs;
    QWidget* m_game;
    /// Null while it is closed.
    ChooserPage* m_page = nullptr;
    QPointer<QObject> m_streak;
    bool m_hadTable;
};

} // namespace memorygame
