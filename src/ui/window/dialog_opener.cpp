#include "memorygame/ui/window/dialog_opener.h"

#include "memorygame/disk/background.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/game_choice.h"
#include "memorygame/play/host.h"
#include "memorygame/play/personal_decks.h"
#include "memorygame/ui/access/ways_dialog.h"
#include "memorygame/ui/dialogs/deal_dialog.h"
#include "memorygame/ui/dialogs/help_dialog.h"
#include "memorygame/ui/dialogs/players_dialog.h"
#include "memorygame/ui/dialogs/restore_dialog.h"
#include "memorygame/ui/dialogs/settings_dialog.h"
#include "memorygame/ui/library/decks_dialog.h"
#include "memorygame/ui/scores/review_dialog.h"
#include "memorygame/ui/scores/scores_dialog.h"
#include "memorygame/ui/window/deck_opener.h"
#include "memorygame/ui/words/words_dialog.h"

namespace memorygame {
namespace {

/// A deck may have been for everyone when these games were played.
QList<Score> withoutHiddenDecks(QList<Score> scores, const DeckLibrary& library) {
    QHash<QString, bool> isHidden;
    scores.removeIf([&](const Score& score) {
        if (!isHidden.contains(score.deck))
            isHidden.insert(score.deck, library.hides(DeckId(score.deck)));
        return isHidden.value(score.deck);
    });
    return scores;
}

Ranking rankingAt(const Host& host) {
    const Table* table = host.table();
    if (!table || host.practice()) // a lesson has no scores
        return Ranking::of(blankRecord(host.setup().mode->lesson ? GameSetup() : host.setup(), 1));
    const GameTerms& terms = table->terms();
    return Ranking::of({.mode = terms.mode,
                        .board = terms.board,
                        .untimedPreview = table->state().untimedPreview,
                        .players = terms.players,
                        .openCards = terms.openCards});
}

} // namespace

DialogOpener::DialogOpener(Host& host, QWidget* window)
    : QObject(window), m_host(host), m_window(window), m_decks(new DeckOpener(host, window)) {
    connect(m_decks, &DeckOpener::deckChosen, this, [this](const DeckId& id) { emit deckChosen(id, false); });
}

void DialogOpener::openDeal() {
    auto* dialog = new DealDialog(m_host.table() ? m_host.table()->terms().deal : 1, m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_host.newGame(dialog->deal()); });
    dialog->open();
}

void DialogOpener::openDecks() {
    openDecksFor(m_host.setup());
}

void DialogOpener::openDecksFor(const GameSetup& setup) {
    auto* dialog = new DecksDialog(
        {DeckId(setup.deck), setup.pairWithNames, m_host.settings().giphyPhrase, m_host.settings().giphyKey},
        deckFor({.mode = setup.mode}), m_decks->library(), m_decks->owners(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const DecksDialog::Choice choice = dialog->choice();
        if (choice.deck.isGiphy()) {
            m_host.profile().changeSettings([&](Settings& settings) {
                settings.giphyPhrase = choice.giphyPhrase;
                settings.giphyKey = choice.giphyKey;
            });
        }
        emit deckChosen(choice.deck, choice.pairWithNames);
    });
    connect(dialog, &DecksDialog::deleted, &m_host, &Host::forgetDeck);
    connect(dialog, &DecksDialog::importRequested, this,
            [this, dialog](const DeckSource& source) { m_decks->import(source, dialog); });
    connect(dialog, &DecksDialog::newDeckRequested, this, [this, dialog] { m_decks->openNewDeck(dialog); });
    connect(dialog, &DecksDialog::restoreRequested, this, [this, dialog] {
        connect(openRestore(dialog), &QDialog::finished, dialog, [dialog] { dialog->reload(); });
    });
    dialog->open();
}

void DialogOpener::openHelp(const QList<std::pair<QString, QString>>& keys) {
    (new HelpDialog(keys, m_window))->open();
}

void DialogOpener::openPlayers() {
    const GameChoice choice(m_host.person(), m_host.settings(), m_host.people().present());
    auto* dialog = new PlayersDialog(m_host.setup().players.isEmpty() ? m_host.settings().company
                                                                      : m_host.setup().players,
                                     choice.offeredNames(), tr("Play"), m_window);
    connect(dialog, &PlayersDialog::seated, this, [this](const QList<Player>& players) {
        m_host.changeSetup([&](GameSetup& setup) { setup.players = players; });
    });
    dialog->open();
}

void DialogOpener::openScores() {
    auto* dialog = new ScoresDialog(rankingAt(m_host), m_window);
    const auto read = [this, dialog] {
        whenDone(m_host.profile().games().scores(), dialog, [this, dialog](const auto& scores) {
            dialog->setScores(m_host.people().all().size() > 1 ? withoutHiddenDecks(scores, m_host.library())
                                                               : scores);
        });
    };
    connect(dialog, &ScoresDialog::reviewRequested, this,
            [this, dialog](const GameRecord& game) { openReview(game, dialog); });
    connect(dialog, &ScoresDialog::clearRequested, this, [this, dialog, read] {
        whenDone(m_host.profile().games().clearHistory(), dialog,
                 std::bind_front(&ScoresDialog::showClearError, dialog));
        read();
    });
    connect(dialog, &ScoresDialog::restoreRequested, this,
            [this, dialog, read] { connect(openRestore(dialog), &QDialog::finished, dialog, read); });
    read();
    whenDone(inBackground([library = m_host.library()](const Progress&) { return library.list().decks; }),
             dialog, std::bind_front(&ScoresDialog::setOwnDecks, dialog));
    dialog->open();
}

void DialogOpener::openSettings() {
    auto* dialog = new SettingsDialog(m_host.settings(), m_window);
    connect(dialog, &SettingsDialog::volumeTried, this, &DialogOpener::volumeTried);
    connect(&m_host.notices(), &Notices::added, dialog, &SettingsDialog::showProblem);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_host.profile().changeSettings([dialog](Settings& settings) { dialog->applyTo(settings); });
    });
    dialog->open();
}

void DialogOpener::openWays() {
    openWaysOf(m_host.person());
}

void DialogOpener::openWaysOf(const Person& person) {
    std::shared_ptr<Profile> theirs;
    if (person.id != m_host.person().id)
        theirs = std::make_shared<Profile>(m_host.people().locationsOf(person));
    auto* dialog = new WaysDialog(theirs ? theirs->settings() : m_host.settings(),
                                  m_host.people().present().size() > 1 ? person.name : QString(), m_window);
    if (theirs)
        connect(theirs.get(), &Profile::settingsFailed, &m_host.notices(), &Notices::add);
    connect(dialog, &QDialog::accepted, this, [this, dialog, theirs] {
        (theirs ? *theirs : m_host.profile()).changeSettings([dialog](Settings& settings) {
            dialog->applyTo(settings);
        });
    });
    dialog->open();
}

void DialogOpener::openWords() {
    openWordsOf(m_host.person(),
                m_host.practice() ? GameSetup{.deck = m_host.table()->terms().deck.text()} : m_host.setup());
}

void DialogOpener::openWordsOf(const Person& person, const GameSetup& setup) {
    const DeckLibrary library = libraryOf(m_host.people(), person);
    auto* dialog = new WordsDialog(person.isAnonymous ? QString() : person.name, library, m_window);
    connect(dialog, &WordsDialog::practiceChosen, this, &DialogOpener::practiceChosen);
    connect(dialog, &WordsDialog::hardestChosen, this, &DialogOpener::hardestChosen);
    std::shared_ptr<GameStore> theirs;
    if (person.id != m_host.person().id)
        theirs = std::make_shared<GameStore>(m_host.people().locationsOf(person));
    whenDone(supplyStudy(deckToPractise(setup), library, theirs ? *theirs : m_host.profile().games()), dialog,
             [dialog, theirs](const SuppliedStudy& study) { dialog->setStudy(study); });
    dialog->open();
}

void DialogOpener::openReview(const GameRecord& game, QWidget* parent) {
    (new ReviewDialog(game, m_host.library(), m_host.supply().downloaded(),
                      m_host.settings().access.briefSpeech, parent))
        ->open();
}

Dialog* DialogOpener::openRestore(QWidget* parent) {
    auto* dialog = new RestoreDialog(
        m_decks->library(), HistoryFile(m_host.profile().locations().historyFile()), m_host.people(), parent);
    dialog->open();
    return dialog;
}

} // namespace memorygame
