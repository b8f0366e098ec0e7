#include "memorygame/ui/window/actions.h"

#include "memorygame/audio/soundtrack.h"
#include "memorygame/narration/narrator.h"
#include "memorygame/session/session.h"
#include "memorygame/ui/board/board_view.h"
#include "memorygame/ui/board/game_view.h"
#include "memorygame/ui/decks/deck_opener.h"
#include "memorygame/ui/room/room_host.h"
#include "memorygame/ui/window/chooser.h"
#include "memorygame/ui/window/dialog_opener.h"

#include <QApplication>
#include <QClipboard>
#include <QMainWindow>

namespace memorygame {
namespace {

#ifdef Q_OS_MACOS
constexpr auto scoresKey = Qt::META | Qt::Key_H; // the Control key: Command+H hides the application
#else
constexpr auto scoresKey = Qt::CTRL | Qt::Key_H;
#endif

QString nativeText(const QKeySequence& key) {
    return key.toString(QKeySequence::NativeText);
}

Action withIcon(Action action, Icon icon) {
    action.icon = icon;
    return action;
}

/// The actions' lambdas copy this struct, so it holds nothing but references.
struct ActionList {
    Q_DECLARE_TR_FUNCTIONS(Actions)

public:
    Session& session;
    QMainWindow& window;
    DialogOpener& dialogs;
    const GameView& game;
    Chooser& chooser;
    Narrator& narrator;
    Soundtrack& soundtrack;

    [[nodiscard]] QList<Action> all() const {
        const QList<Action> separator{{Menu::Game}};
        return boardKeys() + play() + cardsAndPlayers() + separator + deals() + separator + leaving() +
               view() + settingsAndHelp() + questions();
    }

private:
    [[nodiscard]] const SeatView& seen() const { return session.viewer().view(); }

    [[nodiscard]] std::function<void()> opens(void (DialogOpener::*open)()) const {
        return std::bind_front(open, &dialogs);
    }

    [[nodiscard]] static QList<Action> boardKeys() {
        return {
            {.text = tr("Space or Enter"), .help = tr("turn the card, or hear an open one again")},
            {.text = tr("Arrow keys"), .help = tr("move by row and column")},
            {.text = tr("A letter and a number"), .help = tr("go to that column and row, such as B3")},
            {.text = tr("Tab, Shift+Tab"),
             .help = tr("go to the next or previous unmatched card, then the buttons")},
            {.text = tr("Home, End"), .help = tr("go to the ends of the row")},
            {.text = nativeText(Qt::CTRL | Qt::Key_Home) + ", " + nativeText(Qt::CTRL | Qt::Key_End),
             .help = tr("go to the first or last card")},
            {.text = tr("Escape"),
             .help = tr("leave full screen; hold it for three seconds to leave the lock")},
        };
    }

    [[nodiscard]] QList<Action> play() const {
        const auto offersUndo = [*this] { return session.offer().value_or(Offer()).isUndo; };
        Action undo{Menu::Game, tr("&Undo"), Qt::CTRL | Qt::Key_Z,
                    tr("take back a new game, or the update of a deck"), [*this, offersUndo] {
                        if (offersUndo())
                            session.notices().takeOffer();
                        else
                            session.undo();
                    }};
        undo.refresh = [*this, offersUndo](QAction& item) {
            item.setEnabled(offersUndo() || session.canUndo());
        };
        Action pause{Menu::Game, tr("&Pause"), Qt::Key_P, tr("pause or resume"),
                     std::bind_front(&Viewer::togglePause, &session.viewer())};
        pause.refresh = [*this](QAction& item) {
            item.setEnabled(seen().underWay && seen().paused == session.viewer().isPausedByPlayer());
            item.setText(session.viewer().isPausedByPlayer() ? tr("R&esume") : tr("&Pause"));
        };
        Action ready{Menu::Game, tr("Read&y"), Qt::Key_R, tr("end an untimed preview"),
                     std::bind_front(&Viewer::endPreview, &session.viewer())};
        ready.worksWhenLocked = true;
        ready.refresh = [*this](QAction& item) {
            item.setVisible(seen().phase == Phase::Preview && seen().untimedPreview);
        };
        Action choose{Menu::Game, tr("&Choose a game"), Qt::CTRL | Qt::Key_G, tr("choose a game"),
                      std::bind_front(&Chooser::open, &chooser)};
        choose.worksWhenLocked = true; // if the lock allows it
        return {choose,
                {Menu::Game, tr("&New game"), Qt::CTRL | Qt::Key_N, tr("new game"),
                 [*this] { session.newGame(); }},
                undo,
                pause,
                ready};
    }

    [[nodiscard]] QList<Action> cardsAndPlayers() const {
        return {
            {Menu::KeyAlone, tr("Decks"), Qt::CTRL | Qt::Key_D, tr("decks"),
             [*this] { dialogs.openDecks(session.user().setup()); }},
            {Menu::KeyAlone, tr("Paste a word list"), Qt::CTRL | Qt::Key_V,
             tr("make a deck from rows copied in a spreadsheet"),
             std::bind_front(&DeckOpener::importClipboard, &dialogs.decks())},
            {Menu::KeyAlone, tr("Players"), Qt::CTRL | Qt::Key_P, tr("players"),
             opens(&DialogOpener::openPlayers)},
            {Menu::Game, tr("Room &for phones and tablets…"), Qt::CTRL | Qt::Key_J,
             tr("open a room for phones and tablets, or go back to it"), [*this] { dialogs.room().show(); }},
        };
    }

    [[nodiscard]] QList<Action> deals() const {
        const auto number = [*this] {
            return session.dealNumber() ? QString::number(*session.dealNumber()) : QString();
        };
        const QString copyText = tr("C&opy deal number %1");
        Action copy{Menu::Game, copyText};
        copy.run = [*this, number] {
            QGuiApplication::clipboard()->setText(number());
            session.notices().add(tr("Deal number %1 has been copied.").arg(number()));
        };
        copy.refresh = [number, copyText](QAction& item) {
            item.setEnabled(!number().isEmpty());
            item.setText(copyText.arg(number()));
        };
        Action replay{Menu::Game, tr("&Replay this deal"), Qt::CTRL | Qt::Key_R, tr("replay this deal"),
                      std::bind_front(&Session::replay, &session)};
        replay.refresh = [*this](QAction& item) { item.setEnabled(session.canReplay()); };
        return {replay,
                {.menu = Menu::Game, .text = tr("Play deal nu&mber…"), .run = opens(&DialogOpener::openDeal)},
                copy};
    }

    [[nodiscard]] QList<Action> leaving() const {
        Action quit{Menu::Game, tr("&Quit"), Qt::CTRL | Qt::Key_Q, tr("quit; an unfinished game is kept"),
                    &QApplication::closeAllWindows};
        quit.role = QAction::QuitRole;
        return {
            withIcon({Menu::Game, tr("&Scores…"), scoresKey, tr("scores"), opens(&DialogOpener::openScores)},
                     Icon::Cup),
            {Menu::Game, tr("&Words…"), Qt::CTRL | Qt::Key_L, tr("list the words that you practise"),
             opens(&DialogOpener::openWords)},
            {.menu = Menu::Game, .text = tr("Res&tore…"), .run = [*this] { dialogs.openRestore(&window); }},
            {.menu = Menu::Game,
             .text = tr("Mo&ve to another computer…"),
             .run = [*this] { dialogs.openMoving(); }},
            withIcon(quit, Icon::Door)};
    }

    [[nodiscard]] QList<Action> view() const {
        QList<Action> rows;
        for (const QString& title :
             {tr("&System theme"), tr("&Light theme"), tr("&Dark theme"), tr("&High contrast")}) {
            const auto theme = static_cast<ThemeChoice>(rows.size());
            const auto choose = [theme](Settings& settings) { settings.theme = theme; };
            rows.append({.menu = Menu::View,
                         .text = title,
                         .run = [*this, choose] { session.user().changeSettings(choose); },
                         .isChecked = [*this, theme] { return session.user().settings().theme == theme; },
                         .oneOfSeveral = true});
        }
        return rows +
               QList<Action>{{Menu::View},
                             withIcon({Menu::View, tr("&Full screen"), Qt::Key_F11, tr("full screen"),
                                       [*this] { setFullScreen(session, window, !window.isFullScreen()); },
                                       [*this] { return window.isFullScreen(); }},
                                      Icon::FullScreen)};
    }

    [[nodiscard]] QList<Action> settingsAndHelp() const {
        Action settings{Menu::Settings, tr("All &settings…"), Qt::CTRL | Qt::Key_Comma, tr("settings"),
                        opens(&DialogOpener::openSettings)};
        settings.role = QAction::PreferencesRole;
        return {
            {Menu::Settings, tr("S&ound"), Qt::CTRL | Qt::Key_M, tr("sound on or off"),
             [*this] {
                 soundtrack.toggle();
                 emit narrator.said(session.user().settings().muted ? tr("Sound off.") : tr("Sound on."));
             },
             [*this] { return !session.user().settings().muted; }},
            withIcon({Menu::Settings, tr("&Ways to play…"), Qt::Key_F2, tr("ways to play"),
                      [*this] { dialogs.openWays(session.user().person()); }},
                     Icon::Heart),
            settings,
            {Menu::Settings},
            {.menu = Menu::Settings,
             .text = tr("&Remove a person…"),
             .run = std::bind_front(&Chooser::openRemoval, &chooser)},
            {Menu::Help, tr("&How to play"), Qt::Key_F1, tr("this help"),
             [*this] { dialogs.openHelp(keyHelp(all(), session.user().settings())); }},
        };
    }

    /// These keys come after O, because the letters up to O name the board's columns.
    [[nodiscard]] QList<Action> questions() const {
        const auto answers = [*this](const std::function<QString(const TableDescription&)>& question) {
            return std::bind_front(&Narrator::answer, &narrator, question);
        };
        QList<Action> rows{
            {Menu::Help, tr("&Say the last move"), Qt::Key_S,
             tr("have a screen reader repeat the last move and the counters"),
             std::bind_front(&Narrator::repeat, &narrator)},
            {Menu::Help, tr("Say the others' last &turn"), Qt::Key_T,
             tr("repeat the other players' last turn"), answers(&TableDescription::othersLastTurn)},
            {Menu::Help, tr("Say the &unmatched cards"), Qt::Key_U, tr("list the cards that are left"),
             answers(&TableDescription::cardsLeft)},
            {Menu::Help, tr("Say the &mode and deck"), Qt::Key_V, tr("name the mode and the deck"),
             answers(&TableDescription::game)},
            {Menu::Help, tr("Say this ro&w"), Qt::Key_W, tr("read this row"),
             answers([*this](const TableDescription& description) {
                 return description.row(game.board()->currentPosition());
             })},
        };
        for (Action& row : rows)
            row.worksWhenLocked = true;
        return QList<Action>{{Menu::Help}} + rows;
    }
};

} // namespace

QList<Action> allActions(Session& session, QMainWindow& window, DialogOpener& dialogs, const GameView& game,
                         Chooser& chooser, Narrator& narrator, Soundtrack& soundtrack) {
    return ActionList{session, window, dialogs, game, chooser, narrator, soundtrack}.all();
}

void setFullScreen(Session& session, QMainWindow& window, bool full) {
    window.setWindowState(window.windowState().setFlag(Qt::WindowFullScreen, full));
    session.user().changeSettings([full](Settings& settings) { settings.fullScreen = full; });
}

QKeySequence keyOf(const Action& action, const Settings& settings) {
    const int key = action.key.isEmpty() ? 0 : action.key[0].toCombined();
    return settings.letterKeys || key < Qt::Key_A || key > Qt::Key_Z ? action.key : QKeySequence();
}

QList<std::pair<QString, QString>> keyHelp(const QList<Action>& actions, const Settings& settings) {
    QList<std::pair<QString, QString>> keys;
    for (const Action& action : actions) {
        if (action.menu == Menu::None || !keyOf(action, settings).isEmpty())
            keys.append({action.menu == Menu::None ? action.text : nativeText(action.key), action.help});
    }
    return keys;
}

} // namespace memorygame
