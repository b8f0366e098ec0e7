#include "memorygame/ui/window/main_window.h"

#include "memorygame/audio/soundtrack.h"
#include "memorygame/audio/speakers.h"
#include "memorygame/narration/narrator.h"
#include "memorygame/session/session.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/access/hands_free.h"
#include "memorygame/ui/access/presses.h"
#include "memorygame/ui/board/board_view.h"
#include "memorygame/ui/board/game_view.h"
#include "memorygame/ui/board/lock_button.h"
#include "memorygame/ui/common/accessible_roles.h"
#include "memorygame/ui/common/announcer.h"
#include "memorygame/ui/common/apply_theme.h"
#include "memorygame/ui/common/game_style.h"
#include "memorygame/ui/common/keyboard.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/decks/brought_sources.h"
#include "memorygame/ui/decks/deck_opener.h"
#include "memorygame/ui/room/room_host.h"
#include "memorygame/ui/window/chooser.h"
#include "memorygame/ui/window/dialog_opener.h"
#include "memorygame/ui/window/menus.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDropEvent>
#include <QMenuBar>

namespace memorygame {

MainWindow::MainWindow(Session& session)
    : m_session(session), m_user(session.user()), m_dialogs(new DialogOpener(session, this)),
      m_announcer(new Announcer(this)), m_narrator(new Narrator(session, this)),
      m_soundtrack(new Soundtrack(session, this)) {
    restoreSize();
    followSettings();

    setCentralWidget(new QWidget(this));
    auto* pages = new QVBoxLayout(centralWidget());
    pages->setContentsMargins({});
    pages->setSizeConstraint(QLayout::SetNoConstraint);
    pages->setSpacing(0);
    m_soundtrack->playThrough(*new Speakers(m_user.library(), m_soundtrack));
    m_announcer->hold();

    connect(m_narrator, &Narrator::said, m_announcer, &Announcer::say);
    connect(m_narrator, &Narrator::gameReplaced, m_announcer, &Announcer::dropHeld);
    connect(m_dialogs, &DialogOpener::volumeTried, m_soundtrack, &Soundtrack::demonstrate);
    connect(m_dialogs, &DialogOpener::switchesTurnedOn, this, [this] { m_presses->noteHelp(); });
    // Queued, because one of the parts that it replaces may be the cause.
    connect(&m_user, &User::languageChanged, this, &MainWindow::remakeParts, Qt::QueuedConnection);
    connect(&session, &Session::pathsGiven, &m_dialogs->decks(), &DeckOpener::importAtOnce);
    connect(&m_user, &User::settingsChanged, this, &MainWindow::followSettings);
    connect(&m_user, &User::settingsChanged, this, &MainWindow::followAccess);
    makeParts();
#ifdef Q_OS_MACOS
    qApp->installEventFilter(this);
#endif
}

void MainWindow::makeParts() {
    room().showTitle();
    m_view = new GameView(m_session, centralWidget());
    qobject_cast<QBoxLayout*>(centralWidget()->layout())->addWidget(m_view, 1);
    m_chooser = new Chooser(m_session, *m_dialogs, m_view);
    m_menus =
        new Menus(allActions(m_session, *this, *m_dialogs, *m_view, *m_chooser, *m_narrator, *m_soundtrack),
                  m_session, this);

    connect(m_view->board(), &BoardView::said, m_announcer, &Announcer::say);
    connect(m_view->board(), &BoardView::namedByFocus, m_announcer, &Announcer::unsay);
    connect(m_view->board(), &BoardView::stepped, m_soundtrack, &Soundtrack::step);
    connect(m_view, &GameView::soundToggled, m_soundtrack, &Soundtrack::toggle);
    connect(m_view->lockButton(), &LockButton::clicked, this,
            [this] { m_announcer->say(Wording::wayOut()); });
    connect(m_view, &GameView::chooserRequested, m_chooser, &Chooser::open);
    connect(m_view, &GameView::sequelChosen, this, &MainWindow::follow);
    connect(m_chooser, &Chooser::stickerPressed, this, [this](const Sticker& sticker) {
        if (sticker.side.sound.isEmpty() && m_user.settings().muted)
            m_announcer->say(sticker.side.name);
        m_soundtrack->playSide(sticker.side, sticker.language);
    });
    connect(m_chooser, &Chooser::said, m_announcer, &Announcer::say);
    connect(m_chooser, &Chooser::pointedAt, m_soundtrack, &Soundtrack::say);
    m_access.reset();
    followAccess();
}

void MainWindow::follow(Sequel sequel) {
    switch (sequel) {
    case Sequel::BiggerBoard:
    case Sequel::NextLevel:
        return m_session.changeSetup([next = m_session.result().next](GameSetup& setup) { setup = next; });
    case Sequel::Album:
        return m_chooser->openAlbum();
    case Sequel::CopyResult:
        QGuiApplication::clipboard()->setText(resultToShare(m_session.finishedGame()));
        return m_session.notices().add(Wording::resultCopied());
    case Sequel::Calendar:
        return m_dialogs->openCalendar(m_user.person());
    case Sequel::Review:
        return m_dialogs->openReview(m_session.finishedGame(), this);
    case Sequel::Words:
        return m_dialogs->openWords();
    }
}

/// They hold nothing but what the session knows, so new ones are simpler than new texts for each.
void MainWindow::remakeParts() {
    m_handsFree.reset();
    m_chooser->close();
    m_menus->takeDown();
    delete m_menus;
    delete m_view;
    makeParts();
    m_view->show();
    m_view->showGame();
    if (m_handsFree)
        m_handsFree->followPage();
}

/// macOS opens a file with an event, where other systems start the program with its path.
bool MainWindow::eventFilter(QObject* /*target*/, QEvent* event) {
    if (event->type() != QEvent::FileOpen || m_user.settings().locked)
        return false;
    m_dialogs->decks().import({.paths = {static_cast<QFileOpenEvent*>(event)->file()}}, this);
    return true;
}

/// QDialog's destructor would hide them too, and the loss of the focus would then call into half a dialog.
MainWindow::~MainWindow() {
    m_handsFree.reset();
    for (QDialog* dialog : findChildren<QDialog*>())
        dialog->hide();
}

RoomHost& MainWindow::room() const {
    return m_dialogs->room();
}

void MainWindow::restoreSize() {
    resizeToFitScreen(*this, m_user.settings().windowSize);
    m_firstSize = size();
    if (m_user.settings().maximized)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::followSettings() {
    if (const ThemeChoice theme = m_user.settings().theme; std::exchange(m_theme, theme) != theme)
        applyTheme(theme);
    menuBar()->setVisible(!m_user.settings().locked);
    menuBar()->setEnabled(!m_user.settings().locked);
    setAcceptDrops(!m_user.settings().locked);
    if (const bool full = m_user.settings().locked || m_user.settings().fullScreen;
        std::exchange(m_fullScreen, full) != full)
        setWindowState(windowState().setFlag(Qt::WindowFullScreen, full));
}

void MainWindow::followAccess() {
    const Access access = m_user.settings().access;
    const std::optional<Access> before = std::exchange(m_access, access);
    if (before == access)
        return;
    setLargeControls(access.largeControls);
    if (!before || before->largeControls != access.largeControls ||
        before->enlargedCards != access.enlargedCards)
        makeRoom();
    const bool handsFree = access.isHandsFree();
    if (!m_presses && (handsFree || access.steadiesPresses()))
        m_presses = new Presses(m_session.clock(), this);
    if (m_presses)
        m_presses->configure(access);
    filterRepeatsFirst();
    if (!m_handsFree && handsFree) {
        m_handsFree = std::make_unique<HandsFree>(m_session, *m_presses, centralWidget());
        connect(m_handsFree.get(), &HandsFree::said, m_announcer, &Announcer::say);
        connect(m_handsFree.get(), &HandsFree::menuRequested, m_menus, &Menus::openAsTiles);
        connect(m_chooser, &Chooser::toggled, m_handsFree.get(), &HandsFree::followPage);
    }
    if (m_handsFree)
        m_handsFree->configure(access);
}

/// A window that grows for these settings is not remembered at that size.
void MainWindow::makeRoom() {
    const Access& access = m_user.settings().access;
    constexpr QSize smallestWindow(440, 400);
    const QSize least = access.largeControls ? QSize(640, 640) : smallestWindow;
    const QSize wanted = access.enlargedCards   ? QSize(1100, 800)
                         : access.largeControls ? QSize(760, 820)
                                                : QSize();
    const bool isAsStored = size() == m_firstSize;
    setMinimumSize(least.boundedTo(screen()->availableSize() * 0.9).expandedTo(smallestWindow));
    if (wanted.isValid() && !isMaximized() && !isFullScreen() &&
        m_user.settings().windowSize == Settings().windowSize)
        resizeToFitScreen(*this, size().expandedTo(wanted));
    if (isAsStored)
        m_firstSize = size();
}

bool MainWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        m_session.viewer().setInterrupted(Viewer::Interruption::Dialog,
                                          event->type() == QEvent::WindowBlocked);
        m_announcer->hold();
        if (event->type() == QEvent::WindowUnblocked) {
            m_announcer->release();
            m_chooser->reload();
        }
        break;
    case QEvent::WindowDeactivate: // a key's release would go elsewhere
        m_view->lockButton()->letGo();
        break;
    case QEvent::WindowStateChange:
        m_session.viewer().setInterrupted(Viewer::Interruption::Minimised, isMinimized());
        break;
    case QEvent::Show:
        m_announcer->release();
        break;
    case QEvent::ThemeChange:
        m_theme.reset();
        followSettings();
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() != Qt::Key_Escape)
        event->ignore();
    else if (m_user.settings().locked)
        m_view->lockButton()->holdWith(*event);
    else if (!event->isAutoRepeat())
        setFullScreen(m_session, *this, false);
}

void MainWindow::keyReleaseEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape)
        m_view->lockButton()->holdWith(*event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    m_user.changeSettings([this](Settings& settings) {
        settings.maximized = windowState().testFlag(Qt::WindowMaximized);
        if (!m_user.settings().locked) // the desktop has ways of its own in and out of it
            settings.fullScreen = isFullScreen();
        if (!isMaximized() && !isFullScreen() && size() != m_firstSize)
            settings.windowSize = size();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (const auto source = acceptAsCopy(*event))
        m_dialogs->decks().import(*source, this);
}

void prepareApplication() {
    QApplication::setStyle(new GameStyle);
    installAccessibleRoles();
    watchKeyboard();
    raiseFontTo(11); // without a desktop to say otherwise, Qt's 9 points are small for our players
}

} // namespace memorygame
