#include "memorygame/ui/common/accessible_box.h"

#include <QAbstractItemView>
#include <QComboBox>

namespace memorygame {

AccessibleBox::AccessibleBox(QComboBox* box) : QAccessibleWidget(box, QAccessible::ComboBox) {}

QString AccessibleBox::text(QAccessible::Text kind) const {
    const QString own = QAccessibleWidget::text(kind);
    // A box in Qt's file chooser has no label, so its value names it.
    return kind == QAccessible::Value || (kind == QAccessible::Name && own.isEmpty()) ? box().currentText()
                                                                                      : own;
}

QAccessibleInterface* AccessibleBox::child(int index) const {
    return index == 0 ? QAccessible::queryAccessibleInterface(box().view()) : nullptr;
}

int AccessibleBox::indexOfChild(const QAccessibleInterface* child) const {
    return child && child->object() == box().view() ? 0 : -1;
}

QStringList AccessibleBox::actionNames() const {
    return QStringList{showMenuAction()} + QAccessibleWidget::actionNames();
}

void AccessibleBox::doAction(const QString& name) {
    if (name == showMenuAction())
        box().showPopup();
    else
        QAccessibleWidget::doAction(name);
}

QComboBox& AccessibleBox::box() const {
    return *qobject_cast<QComboBox*>(widget());
}

} // namespace memorygame
