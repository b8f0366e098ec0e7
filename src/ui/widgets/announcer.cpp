#include "memorygame/ui/widgets/announcer.h"

#include "memorygame/ui/wording.h"

#include <QAccessibleWidget>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

/// Orca fetches the text after it is told of it, so the text must stay for a moment.
constexpr auto readingTime = 120ms;
/// Orca introduces a window when it becomes active, and drops what was being said.
constexpr auto introductionTime = 300ms;

QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    if (className == u"memorygame::Announcer")
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
    if (className == u"memorygame::BoardView")
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Grouping);
    if (className == u"memorygame::ProgressChart")
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Chart);
    return nullptr;
}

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
    m_waiting.removeDuplicates();
    if (!m_timer.isActive())
        m_timer.start(0ms);
}

void Announcer::release() {
    if (std::exchange(m_held, false))
        m_timer.start(introductionTime);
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
    setAccessibleName(text);
    QAccessibleEvent event(this, QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);
    m_timer.start(readingTime);
    emit announced(text);
}

void installAccessibleRoles() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace memorygame
