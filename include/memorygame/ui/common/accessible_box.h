#pragma once

#include <QAccessibleWidget>

class QComboBox;

namespace memorygame {

/// A combo box that is named by its label. On Linux, Qt names it by its value, which Orca 48 then says twice.
class AccessibleBox : public QAccessibleWidget {
public:
    explicit AccessibleBox(QComboBox* box);

    [[nodiscard]] QString text(QAccessible::Text kind) const override;
    /// Reports no relations, or the label would be said beside the name.
    [[nodiscard]] QList<QPair<QAccessibleInterface*, QAccessible::Relation>>
    relations(QAccessible::Relation /*match*/) const override {
        return {};
    }

    /// The only child is the drop-down list.
    [[nodiscard]] int childCount() const override { return 1; }
    [[nodiscard]] QAccessibleInterface* child(int index) const override;
    [[nodiscard]] int indexOfChild(const QAccessibleInterface* child) const override;

    [[nodiscard]] QStringList actionNames() const override;
    void doAction(const QString& name) override;

private:
    [[nodiscard]] QComboBox& box() const;
};

} // namespace memorygame
