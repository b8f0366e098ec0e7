#include "memorygame/ui/window/dialog_opener.h"

#include "memorygame/platform/background.h"
#include "memorygame/session/dealer.h"
#include "memorygame/session/game_choice.h"
#include "memorygame/session/game_setup.h"
#include "memorygame/session/personal_decks.h"
#include "memorygame/session/session.h"
#include "memorygame/ui/chooser/deal_dialog.h"
#include "memorygame/ui/chooser/players_dialog.h"
#include "memorygame/ui/decks/deck_opener.h"
#include "memorygame/ui/decks/decks_dialog.h"
#include "memorygame/ui/room/room_host.h"
#include "memorygame/ui/scores/calendar_dialog.h"
#include "memorygame/ui/scores/class_dialog.h"
#include "memorygame/ui/scores/review_dialog.h"
#include "memorygame/ui/scores/scores_dialog.h"
#include "memorygame/ui/scores/words_dialog.h"
#include "memorygame/ui/settings/settings_dialog.h"
#include "memorygame/ui/settings/trial_dialog.h"
#include "memorygame/ui/settings/ways_dialog.h"
#include "memorygame/ui/window/help_dialog.h"
#include "memorygame/ui/window/moving_dialog.h"
#include "memorygame/ui/window/restore_dialog.h"

namespace memorygame {
namespace {

/// A deck that is someone else's may have been for everyone when these games were played.
QList<Score> withoutHiddenDecks(QList<Score> scores, const DeckLibrary& library) {
    QHash<QString, bool> isHidden;
    scores.removeIf([&](const Score& score) {
        if (!isHidden.contains(score.deck))
            isHidden.insert(score.deck, library.hides(DeckId(score.deck)));
        return isHidden.value(score.deck);
    });
    return scores;
}

/// The list that the game at the table belongs to, or else the one that New game would.
Ranking rankingAt(Session& session) {
    const SeatView& view = session.viewer().view();
    GameRecord game{.mode = view.terms.mode,
                    .board = view.terms.board,
                    .untimedPreview = view.untimedPreview,
                    .players = view.terms.players};
    if (!session.dealNumber())
        game = undealtGame(session.user().setup());
    return Ranking::of(game.canBeStored() ? game : undealtGame({}));
}

} // namespace

DialogOpener::DialogOpener(Session& session, QWidget* window)
    : QObject(window), m_session(session), m_user(session.user()), m_window(window),
      m_decks(new DeckOpener(session, window)), m_room(new RoomHost(session, window)) {
    // Queued, so that the dialog which brought the file has closed, or the window has been shown.
    connect(m_decks, &DeckOpener::backupBrought, this, &DialogOpener::openMoving, Qt::QueuedConnection);
    connect(m_decks, &DeckOpener::resultsPasted, this,
            [this] { openClass(m_user.person(), deckToPractise(m_user.setup()), true, m_window); });
    if (const QString& backup = m_user.options().backup; !backup.isEmpty())
        emit m_decks->backupBrought(backup);
}

void DialogOpener::openCalendar(const Person& person) {
    auto* dialog = new CalendarDialog(m_session.clock().today(), m_window);
    const std::shared_ptr<Profile> profile = m_user.profileOf(person);
    whenDone(profile->games().scores(), dialog,
             [dialog, stillNeeded = profile](const QList<Score>& scores) { dialog->setScores(scores); });
    dialog->open();
}

void DialogOpener::openClass(const Person& teacher, const DeckId& deck, bool pastes, QWidget* parent) {
    const ClassBook book(m_user.people().locationsOf(teacher), libraryOf(m_user.people(), teacher));
    auto* dialog =
        new ClassDialog(book, deck, pastes ? ClassDialog::Use::Pasting : ClassDialog::Use::Reading, parent);
    connect(dialog, &ClassDialog::wordsChosen, this,
            [this, words = QPointer(qobject_cast<Dialog*>(parent))](const DeckId& id,
                                                                    const std::vector<WordId>& hardest) {
                if (words)
                    words->accept();
                m_room->playWords(id, hardest);
            });
    dialog->open();
}

void DialogOpener::openDeal() {
    auto* dialog = new DealDialog(m_session.dealNumber().value_or(1), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] { m_session.newGame(dialog->deal()); });
    dialog->open();
}

void DialogOpener::openDecks(const GameSetup& setup) {
    auto* dialog = new DecksDialog(
        {DeckId(setup.deck), m_user.settings().giphyPhrase, m_user.settings().giphyKey, setup.parts},
        deckOf({.kind = setup.kind}), m_decks->library(), m_window);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const DecksDialog::Choice choice = dialog->choice();
        if (choice.deck.isGiphy()) {
            m_user.changeSettings([&](Settings& settings) {
                settings.giphyPhrase = choice.giphyPhrase;
                settings.giphyKey = choice.giphyKey;
            });
        }
        emit m_decks->deckChosen(choice.deck, choice.parts);
    });
    m_decks->serve(dialog);
    connect(dialog, &DecksDialog::restoreRequested, this, [this, dialog] {
        connect(openRestore(dialog), &QDialog::finished, dialog, [dialog] { dialog->reload(); });
    });
    dialog->open();
}

void DialogOpener::openHelp(const QList<std::pair<QString, QString>>& keys) {
    (new HelpDialog(keys, m_window))->open();
}

void DialogOpener::openMoving(const QString& backup) {
    auto* dialog = new MovingDialog(backup, m_window);
    connect(dialog, &MovingDialog::saveRequested, this,
            [dialog, people = m_user.people()](const QString& path) {
                dialog->followSaving(path, inBackground(std::bind_front(writeBackup, people, path)));
            });
    connect(dialog, &MovingDialog::addRequested, this,
            [dialog, people = m_user.people()](const QString& path) {
                dialog->followAdding(inBackground(std::bind_front(addBackup, people, path)));
            });
    connect(dialog, &MovingDialog::added, this, [this](const Arrival& arrival, const QString& news) {
        const QList<Person> people = m_user.people().present();
        const auto person = std::ranges::find(
            people, arrival.current.isEmpty() ? m_user.person().id : arrival.current, &Person::id);
        m_session.notices().addWith(
            {news}, {}, [&] { m_session.reload(person == people.end() ? people.first() : *person); });
    });
    dialog->open();
}

void DialogOpener::openPlayers() {
    auto* dialog = new PlayersDialog(m_user.setup().players.isEmpty() ? m_user.settings().lastPlayersTogether
                                                                      : m_user.setup().players,
                                     m_session.choice().offeredNames(), tr("Play"), m_window);
    connect(dialog, &PlayersDialog::seated, this, [this](const QList<Player>& players) {
        m_session.changeSetup([&](GameSetup& setup) {
            setup.house.oneTeam = setup.house.oneTeam && players == setup.players;
            setup.players = players;
        });
    });
    dialog->open();
}

void DialogOpener::openScores() {
    auto* dialog = new ScoresDialog(rankingAt(m_session), m_window);
    const auto read = [this, dialog] {
        whenDone(m_user.profile().games().scores(), dialog, [this, dialog](const auto& scores) {
            dialog->setScores(m_user.people().all().size() > 1 ? withoutHiddenDecks(scores, m_user.library())
                                                               : scores);
        });
    };
    connect(dialog, &ScoresDialog::reviewRequested, this,
            [this, dialog](const GameRecord& game) { openReview(game, dialog); });
    connect(dialog, &ScoresDialog::clearRequested, this, [this, dialog, read] {
        whenDone(m_user.profile().games().clearHistory(), dialog,
                 std::bind_front(&ScoresDialog::showClearError, dialog));
        read();
    });
    connect(dialog, &ScoresDialog::restoreRequested, this,
            [this, dialog, read] { connect(openRestore(dialog), &QDialog::finished, dialog, read); });
    read();
    whenDone(inBackground([library = m_user.library()](const Progress&) { return library.list().decks; }),
             dialog, std::bind_front(&ScoresDialog::setOwnDecks, dialog));
    dialog->open();
}

void DialogOpener::openSettings() {
    auto* dialog = new SettingsDialog(m_user.settings(), m_window);
    connect(dialog, &SettingsDialog::volumeTried, this, &DialogOpener::volumeTried);
    connect(&m_session.notices(), &Notices::added, dialog, &SettingsDialog::showProblem);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_user.changeSettings([dialog](Settings& settings) { dialog->applyTo(settings); });
    });
    dialog->open();
}

void DialogOpener::openWays(const Person& person) {
    const std::shared_ptr<Profile> profile = m_user.profileOf(person);
    auto* dialog = new WaysDialog(profile->settings(),
                                  m_user.people().present().size() > 1 ? person.name : QString(), m_window);
    connect(
        dialog, &WaysDialog::changed, this, [this, dialog, profile, atFirst = profile->settings().access] {
            Settings wanted = profile->settings();
            dialog->applyTo(wanted);
            // Nobody depends on a way that has only just been turned on, and is still being set up.
            if (!wanted.access.keepsWaysOf(profile->settings().access) && !wanted.access.keepsWaysOf(atFirst))
                return tryAccess(wanted.access, profile, dialog);
            QWidget* focused = dialog->focusWidget();
            const bool hadSwitches = m_user.settings().access.switches > 0;
            profile->changeSettings([dialog](Settings& settings) { dialog->applyTo(settings); });
            dialog->startFrom(profile->settings());
            if (!hadSwitches && m_user.settings().access.switches > 0) {
                emit switchesTurnedOn();
                focused->setFocus();
            }
        });
    connect(&m_session.notices(), &Notices::added, dialog, &WaysDialog::showProblem);
    dialog->open();
}

/// Nothing is stored during the trial, so not even a restart finds the player without their way to press.
void DialogOpener::tryAccess(const Access& access, const std::shared_ptr<Profile>& owner,
                             WaysDialog* dialog) {
    const Access before = m_user.settings().access;
    auto* trial = new TrialDialog(access, m_session.clock(), dialog);
    connect(trial, &QDialog::finished, dialog, [this, dialog, owner, access, before](int answer) {
        m_user.lendAccess(before);
        if (answer == QDialog::Accepted)
            owner->changeSettings([&](Settings& settings) { settings.access = access; });
        else
            dialog->announce(tr("The change has been undone."));
        dialog->startFrom(owner->settings());
    });
    trial->open();
    m_user.lendAccess(access);
}

void DialogOpener::openWords() {
    openWordsOf(m_user.person(), m_session.activity().rounds()
                                     ? GameSetup{.deck = m_session.viewer().terms().deck.text(),
                                                 .parts = m_session.activity().context().setup.parts}
                                     : m_user.setup());
}

void DialogOpener::openWordsOf(const Person& person, const GameSetup& setup) {
    const DeckLibrary library = libraryOf(m_user.people(), person);
    auto* dialog = new WordsDialog(person.isAnonymous ? QString() : person.name, library, m_window);
    connect(dialog, &WordsDialog::kindChosen, this, &DialogOpener::kindChosen);
    connect(
        dialog, &WordsDialog::classRequested, this,
        [this, dialog, person](const DeckId& deck, bool pastes) { openClass(person, deck, pastes, dialog); });
    const std::shared_ptr<Profile> profile = m_user.profileOf(person);
    whenDone(
        supplyVocabulary(setup, library, profile->games()), dialog,
        [dialog, stillNeeded = profile](const SuppliedVocabulary& words) { dialog->setVocabulary(words); });
    DeckOpener::open(dialog);
}

void DialogOpener::openReview(const GameRecord& game, QWidget* parent) {
    (new ReviewDialog(game, m_user.library(), m_session.supply().downloaded(), m_user.settings(), parent))
        ->open();
}

Dialog* DialogOpener::openRestore(QWidget* parent) {
    auto* dialog = new RestoreDialog(parent);
    const auto apply = [this, dialog](const RestoreDialog::Change& change) {
        const auto work = [change, library = m_decks->library(),
                           history = HistoryFile(m_user.profile().locations().historyFile()),
                           people = m_user.people()](const Progress&) {
            const Restorable::Outcome outcome = change();
            return std::pair(outcome, findRestorable(library, history, people));
        };
        whenDone(inBackground(work), dialog,
                 [dialog](const auto& done) { dialog->showOutcome(done.first, done.second); });
    };
    connect(dialog, &RestoreDialog::changeRequested, this, apply);
    apply([] { return Restorable::Outcome(); });
    dialog->open();
    return dialog;
}

} // namespace memorygame
