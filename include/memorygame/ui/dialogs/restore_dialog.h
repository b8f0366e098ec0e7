#pragma once

#include "memorygame/play/restorable.h"
#include "memorygame/ui/dialogs/dialog.h"

class QStandardItemModel;

namespace memorygame {

/// Lists what was deleted, replaced or cleared in the last 30 days, and brings it back.
class RestoreDialog : public Dialog {
    Q_OBJECT

public:
    RestoreDialog(DeckLibrary library, HistoryFile history, People people, QWidget* parent);

private:
    using Change = std::function<Restorable::Outcome()>;

    /// Makes the change in the background, says how it went, and lists what is left.
    void apply(const Change& change);
    void showItems(const QList<Restorable>& items);
    void restore();
    void askToRemove();
    /// Empty while the list is empty or changing.
    [[nodiscard]] std::optional<Restorable> chosen();

    DeckLibrary m_library;
    HistoryFile m_history;
    People m_people;
    QList<Restorable> m_items;
    bool m_busy = false;
    QStandardItemModel* m_model;
    QTableView* m_table;
    QLabel* m_empty = nullptr;
};

} // namespace memorygame
