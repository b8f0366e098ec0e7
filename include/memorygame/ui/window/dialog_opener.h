#pragma once

#include "memorygame/decks/deck_id.h"

#include <QObject>

namespace memorygame {

class DeckOpener;
class Dialog;
class Host;
struct Deck;
struct GameRecord;
struct GameSetup;
struct Person;

/// Gives each dialog its values, and acts on those that it returns. No dialog knows the host.
class DialogOpener : public QObject {
    Q_OBJECT

public:
    DialogOpener(Host& host, QWidget* window);

    void openDeal();
    void openDecks();
    void openDecksFor(const GameSetup& setup);
    void openHelp(const QList<std::pair<QString, QString>>& keys);
    void openPlayers();
    void openScores();
    void openSettings();
    void openWays();
    void openWaysOf(const Person& person);
    void openWords();
    void openWordsOf(const Person& person, const GameSetup& setup);
    void openReview(const GameRecord& game, QWidget* parent);
    Dialog* openRestore(QWidget* parent);

    [[nodiscard]] DeckOpener& decks() const { return *m_decks; }

signals:
    void volumeTried(int volume);
    /// To be played now.
    void deckChosen(const memorygame::DeckId& id, bool pairWithNames);
    void practiceChosen(const memorygame::DeckId& id);
    void hardestChosen(const memorygame::Deck& cards);

private:
    Host& m_host;
    QWidget* m_window;
    DeckOpener* m_decks;
};

} // namespace memorygame
