#pragma once

#include "memorygame/decks/deck_id.h"
#include "memorygame/decks/import/deck_source.h"

#include <QObject>

namespace memorygame {

class CardsDialog;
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
    /// A dialog as `parent` closes once the deck is saved, and that is then played.
    void openNewDeck(QWidget* parent);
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

    /// Shows what the source holds, and plays the deck once it is saved. A dialog as `parent` closes then.
    void import(const DeckSource& source, QWidget* parent);
    void importClipboard();
    /// For paths from the command line, which are played without a question where that is safe.
    void importAtOnce(const DeckSource& source);

signals:
    void volumeTried(int volume);
    /// To be played now.
    void deckChosen(const memorygame::DeckId& id, bool pairWithNames);
    void practiceChosen(const memorygame::DeckId& id);
    void hardestChosen(const memorygame::Deck& cards);

private:
    void openAndPlay(CardsDialog* dialog, QWidget* parent);

    Host& m_host;
    QWidget* m_window;
};

} // namespace memorygame
