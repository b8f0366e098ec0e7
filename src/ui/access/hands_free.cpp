#include "memorygame/ui/access/hands_free.h"

#include "memorygame/play/host.h"
#include "memorygame/ui/access/access_bar.h"
#include "memorygame/ui/access/presses.h"
#include "memorygame/ui/widgets/key_button.h"

#include <QApplication>
#include <QLayout>

namespace memorygame {

HandsFree::HandsFree(Host& host, Presses& presses, QWidget* pages)
    : m_host(host), m_bar(new AccessBar(pages)), m_scanner(pages->window(), m_bar->backButton()),
      m_dweller(m_bar->pauseButton()) {
    pages->layout()->addWidget(m_bar);
    connect(&presses, &Presses::switched, &m_scanner, &Scanner::press);
    connect(&presses, &Presses::switchHeld, &m_scanner, &Scanner::setHeld);
    connect(&presses, &Presses::helped, &m_scanner, &Scanner::rest);
    connect(&m_scanner, &Scanner::restingChanged, this, [this] { m_bar->setResting(m_scanner.isResting()); });
    connect(&m_scanner, &Scanner::said, this, &HandsFree::said);
    connect(&m_scanner, &Scanner::chosen, this, &HandsFree::press);
    connect(&m_dweller, &Dweller::chosen, this, &HandsFree::press);
    connect(&host, &Host::tableChanged, this, &HandsFree::followTable);
    connect(qApp, &QGuiApplication::focusWindowChanged, this, &HandsFree::followPage);
    followTable();
}

HandsFree::~HandsFree() {
    qApp->disconnect(this);
    m_scanner.configure({});
    m_dweller.configure({});
    delete m_bar;
}

void HandsFree::configure(const Access& access) {
    // The system's own file chooser would be out of reach, and so would its Cancel.
    QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs, access.isHandsFree());
    m_bar->configure(access);
    m_scanner.configure(access);
    m_dweller.configure(access);
}

void HandsFree::followTable() {
    if (m_host.table())
        connect(m_host.table(), &Table::changed, this, &HandsFree::followWaits);
    followPage();
}

void HandsFree::followPage() {
    m_bar->followPage();
    followWaits();
    m_scanner.restart();
}

void HandsFree::followWaits() {
    const Table* table = m_host.isInterrupted() ? nullptr : m_host.table();
    const bool isPaused = table && table->state().paused;
    const bool isBetweenRounds = table && table->state().phase == Phase::Finished && !m_host.isOver();
    const bool isBusy = table && !isPaused && (table->waitLeft() || isBetweenRounds);
    m_scanner.setWaiting(isBusy || isPaused || (table && table->state().computerWaiting));
    m_dweller.setWaiting(isBusy);
}

/// A player who chooses another person must not be left without their way to press.
void HandsFree::press(QAbstractButton* button) {
    const QString person = m_host.person().id;
    const Access access = m_host.settings().access;
    button->click();
    if (m_host.person().id == person)
        return;
    Access lent = access;
    const Access& theirs = m_host.settings().access;
    lent.briefSpeech |= theirs.briefSpeech;
    lent.enlargedCards |= theirs.enlargedCards;
    lent.largeControls |= theirs.largeControls;
    m_host.lendAccess(lent);
}

} // namespace memorygame
