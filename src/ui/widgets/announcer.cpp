#include "memorygame/ui/widgets/announcer.h"

#include "memorygame/play/wording.h"

#include <QAccessibleWidget>

namespace memorygame {
namespace {

using namespace std::chrono_literals;

/// Orca introduces a window when it becomes active, and drops what was being said.
constexpr auto introductionTime = 300ms;

/// Lists no children, so that nobody who explores the window finds old notes that name cards.
class AccessibleAnnouncer : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    if (className == u"memorygame::Announcer")
        return new AccessibleAnnouncer(qobject_cast<QWidget*>(object));
    if (qobject_cast<Announcer*>(object->parent()) && object->isWidgetType())
        return new QAccessibleWidget(qobject_cast<QWidget*>(object), QAccessible::Notification);
    if (className == u"memorygame::BoardView" || className == u"memorygame::TileRow" ||
        className == u"memorygame::ChooserPage")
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
    constexpr qsizetype noteCount = 8;
    m_notes.append(m_notes.size() < noteCount ? new QWidget(this) : m_notes.takeFirst());
    m_notes.last()->setAccessibleName(text);
    QAccessibleEvent event(m_notes.last(), QAccessible::ObjectShow);
#endif
    QAccessible::updateAccessibility(&event);

    emit announced(text);
}

void installAccessibleRoles() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace memorygame
