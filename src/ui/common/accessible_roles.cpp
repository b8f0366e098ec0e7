#include "memorygame/ui/common/accessible_roles.h"

#include "memorygame/ui/common/accessible_box.h"
#include "memorygame/ui/common/accessible_field.h"
#include "memorygame/ui/common/announcer.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QLabel>

namespace memorygame {
namespace {

/// Lists no children, so that nobody who explores the window finds old notes that name cards.
class AccessibleAnnouncer : public QAccessibleWidget {
public:
    using QAccessibleWidget::QAccessibleWidget;

    [[nodiscard]] int childCount() const override { return 0; }
    [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
};

/// As a dialog opens, Orca reads every label in it that is related to nothing.
class AccessibleHint : public QAccessibleWidget {
public:
    explicit AccessibleHint(QWidget* label) : QAccessibleWidget(label, QAccessible::StaticText) {}

    [[nodiscard]] QString text(QAccessible::Text kind) const override {
        return kind == QAccessible::Name ? qobject_cast<QLabel*>(widget())->text() : QString();
    }
    [[nodiscard]] QList<QPair<QAccessibleInterface*, QAccessible::Relation>>
    relations(QAccessible::Relation /*match*/) const override {
        return {{parent(), QAccessible::Controller}};
    }
};

QAccessibleInterface* interfaceFor(const QString& className, QObject* object) {
    auto* widget = qobject_cast<QWidget*>(object);
    if (className == u"memorygame::Announcer")
        return new AccessibleAnnouncer(widget);
    if (widget && qobject_cast<Announcer*>(object->parent()))
        return new QAccessibleWidget(widget, QAccessible::Notification);
    if (className == u"memorygame::TileRow") // Orca 48 would say a group's name again with each tile
        return new QAccessibleWidget(widget, QAccessible::List);
    if (className == u"memorygame::BoardView" || className == u"memorygame::ChooserPage")
        return new QAccessibleWidget(widget, QAccessible::Grouping);
    if (className == u"memorygame::ProgressChart")
        return new QAccessibleWidget(widget, QAccessible::Chart);
    if (className == u"memorygame::HintLabel")
        return new AccessibleHint(widget);
#ifdef Q_OS_LINUX
    if (qtSpeaksItems && className == u"QComboBox")
        return new AccessibleBox(qobject_cast<QComboBox*>(object));
    if (className == u"QLineEdit" && !qobject_cast<QAbstractSpinBox*>(object->parent()))
        return new AccessibleField(qobject_cast<QLineEdit*>(object));
#endif
    return nullptr;
}

} // namespace

void installAccessibleRoles() {
    QAccessible::installFactory(interfaceFor);
}

} // namespace memorygame
