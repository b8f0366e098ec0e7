#include "memorygame/ui/common/announcer.h"

#include "memorygame/session/wording.h"

#include <QAccessible>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

/// Orca introduces a window when it becomes active, and drops what was being said.
constexpr auto introductionTime = 300ms;

} // namespace

Announcer::Announcer(QWidget* parent) : QWidget(parent) {
    hide();
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Announcer::flush);
}

void Announcer::say(const QString& text) {
    if (text.isEmpty())
        return;
    m_waiting.append(text);

    if (!m_timer.isActive())
        m_timer.start(0ms);
}

void Announcer::unsay(const QString& text) {
    m_waiting.removeOne(text);
}

void Announcer::release() {
    if (std::exchange(m_held, false))
        m_timer.start(introductionTime);
}

void Announcer::dropHeld() {
    if (m_held)
        m_waiting.clear();
}

void Announcer::flush() {
    if (m_waiting.isEmpty() || m_held)
        return;
    const QString text = m_waiting.size() == 1 ? m_waiting.first() : Wording::sentences(m_waiting);
    m_waiting.clear();
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0) && (defined(Q_OS_WIN) || defined(Q_OS_MACOS))
    QAccessibleAnnouncementEvent event(window(), text);
#else
    // Orca is silent when a name changes, but reads a notification that appears.
    constexpr qsizetype noteCount = 8;
    m_notes.append(m_notes.size() < noteCount ? new QWidget(this) : m_notes.takeFirst());
    m_notes.last()->setAccessibleName(text);
    QAccessibleEvent event(m_notes.last(), QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);

    emit announced(text);
}

} // namespace memorygame
