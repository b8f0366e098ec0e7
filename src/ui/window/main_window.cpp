#include "memorygame/ui/window/main_window.h"

#include "memorygame/ui/game/narrator.h"
#include "memorygame/ui/library/import_dialog.h"
#include "memorygame/ui/look/game_style.h"
#include "memorygame/ui/look/theme.h"
#include "memorygame/ui/scores/review_dialog.h"
#include "memorygame/ui/session.h"
#include "memorygame/ui/widgets/announcer.h"
#include "memorygame/ui/widgets/key_repeat_filter.h"
#include "memorygame/ui/widgets/screen_fit.h"
#include "memorygame/ui/window/game_view.h"
#include "memorygame/ui/window/menus.h"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>

namespace memorygame {
namespace {

/// What fits below the board. Dropping the same files on the window shows them all.
QStringList firstNotes(const QStringList& notes) {
    constexpr qsizetype most = 2;
    if (notes.size() <= most)
        return notes;
    return notes.first(most) << MainWindow::tr("%n more note(s): --check-deck lists them.", nullptr,
                                               static_cast<int>(notes.size() - most));
}

} // namespace

MainWindow::MainWindow(Session& session) : m_session(session), m_announcer(new Announcer(this)) {
    setWindowTitle(tr("Memory Game"));
    setAcceptDrops(true);
    updateTheme();
    restoreSize();
    auto* view = new GameView(session, this);
    setCentralWidget(view);
    auto* menus = new Menus(session, this);
    auto* narrator = new Narrator(session, this);
    m_announcer->hold();

    connect(narrator, &Narrator::said, m_announcer, &Announcer::say);
    connect(menus, &Menus::repeatRequested, narrator, &Narrator::repeat);
    connect(menus, &Menus::pasteRequested, this,
            [this] { import(sourceIn(QGuiApplication::clipboard()->mimeData())); });
    connect(view, &GameView::reviewRequested, this,
            [this] { (new ReviewDialog(m_session.controller().snapshot(), m_session, this))->open(); });
    connect(&session, &Session::settingsChanged, this, &MainWindow::updateTheme);
    session.start();
    if (!session.options().paths.isEmpty())
        openPaths(session.options().paths);
}

void MainWindow::restoreSize() {
    setMinimumSize(440, 440);
    resizeToFitScreen(*this, m_session.settings().windowSize);
    m_firstSize = size();
    if (m_session.settings().maximized)
        setWindowState(Qt::WindowMaximized);
}

void MainWindow::updateTheme() {
    if (const ThemeChoice theme = m_session.settings().theme; std::exchange(m_theme, theme) != theme)
        applyTheme(theme);
}

bool MainWindow::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked:
        m_session.controller().setPaused(PauseReason::Dialog, event->type() == QEvent::WindowBlocked);
        m_announcer->hold();
        if (event->type() == QEvent::WindowUnblocked)
            m_announcer->release();
        break;
    case QEvent::WindowStateChange:
        if (centralWidget())
            m_session.controller().setPaused(PauseReason::Minimised, isMinimized());
        break;
    case QEvent::Show:
        m_announcer->release();
        break;
    case QEvent::ThemeChange:
        m_theme.reset();
        updateTheme();
        break;
    default:
        break;
    }
    return QMainWindow::event(event);
}

void MainWindow::closeEvent(QCloseEvent* /*event*/) {
    m_session.changeSettings([this](Settings& settings) {
        settings.maximized = isMaximized();
        if (!isMaximized() && !isFullScreen() && size() != m_firstSize)
            settings.windowSize = size();
    });
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    acceptAsCopy(*event);
}

void MainWindow::dropEvent(QDropEvent* event) {
    if (acceptAsCopy(*event))
        import(sourceIn(event->mimeData()));
}

void MainWindow::import(const std::optional<DeckSource>& source) {
    if (!source) {
        m_session.notify(ImportDialog::nothingToPaste());
        return;
    }
    auto* dialog = new ImportDialog(*source, m_session.library(), this);
    connect(dialog, &ImportDialog::saved, this,
            [this](const Deck& deck) { m_session.chooseDeck(deck.id, false); });
    dialog->open();
}

void MainWindow::openPaths(const QStringList& paths) {
    auto* dialog = new ImportDialog({.paths = paths}, m_session.library(), this);
    connect(dialog, &ImportDialog::saved, this, [this, dialog](const Deck& deck) {
        m_session.playOpenedDeck(deck.id, firstNotes(dialog->notes()));
    });
    connect(dialog, &QDialog::rejected, this,
            [this, dialog] { m_session.playOpenedDeck(dialog->existingDeck(), {}); });
    dialog->importAtOnce();
}

void prepareApplication() {
    QApplication::setStyle(new GameStyle);
    installAccessibleRoles();
    if (QApplication::platformName() == "xcb")
        qApp->installEventFilter(new KeyRepeatFilter(qApp));
    // Without a desktop to say otherwise, Qt's 9 points are small for our players.
    constexpr int smallestPoints = 11;
    if (QFont font = QApplication::font(); font.pointSize() > 0 && font.pointSize() < smallestPoints) {
        font.setPointSize(smallestPoints);
        QApplication::setFont(font);
    }
}

} // namespace memorygame
