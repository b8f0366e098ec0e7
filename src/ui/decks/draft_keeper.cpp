#include "memorygame/ui/decks/draft_keeper.h"

#include "memorygame/decks/unsaved_deck.h"
#include "memorygame/platform/background.h"

namespace memorygame {

DraftKeeper::DraftKeeper(std::shared_ptr<UnsavedDeck> unsaved, std::function<Deck()> current, QObject* parent)
    : QObject(parent), m_unsaved(std::move(unsaved)), m_current(std::move(current)) {
    m_delay.setSingleShot(true);
    m_delay.setInterval(std::chrono::seconds{2});
    connect(&m_delay, &QTimer::timeout, this, &DraftKeeper::write);
}

void DraftKeeper::noteChange() {
    if (!m_delay.isActive()) // or steady typing would put it off for ever
        m_delay.start();
}

void DraftKeeper::write() {
    if (m_writing) {
        m_delay.start();
        return;
    }
    const auto work = [unsaved = m_unsaved, deck = m_current()](const Progress&) {
        return unsaved->write(deck);
    };
    m_writing = whenDone(inBackground(work), this, [this](const QString& error) {
        m_writing.clear();
        if (!std::exchange(m_hasFailed, !error.isEmpty()) && m_hasFailed)
            emit failed(tr("What you type cannot be kept safe until you save (%1).").arg(error));
    });
}

void DraftKeeper::flush() {
    if (m_delay.isActive())
        (void)m_unsaved->write(m_current());
    m_delay.stop();
}

void DraftKeeper::discard() {
    m_delay.stop();
    m_unsaved->remove();
}

} // namespace memorygame
