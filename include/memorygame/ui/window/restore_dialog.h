#pragma once

#include "memorygame/session/restorable.h"
#include "memorygame/ui/common/dialog.h"

class QStandardItemModel;

namespace memorygame {

/// Lists what was deleted, replaced or cleared in the last 30 days, and brings it back.
class RestoreDialog : public Dialog {
    Q_OBJECT

public:
    using Change = std::function<Restorable::Outcome()>;

    /// The list is empty until the first showOutcome().
    explicit RestoreDialog(QWidget* parent);

    /// Answers changeRequested(). `items` are what can still be restored.
    void showOutcome(const Restorable::Outcome& outcome, const QList<Restorable>& items);

signals:
    void changeRequested(const memorygame::RestoreDialog::Change& change);

private:
    void request(const Change& change);
    void showItems(const QList<Restorable>& items);
    void restore();
    void askToRemove();
    /// Empty while the list is empty or changing.
    [[nodiscard]] std::optional<Restorable> chosen();

    QList<Restorable> m_items;
    bool m_busy = true;
    QStandardItemModel* m_model;
    QTableView* m_rowView;
    QLabel* m_empty = nullptr;
};

} // namespace memorygame
