#pragma once

#include "memorygame/ui/decks/thumbnails.h"

#include <QAbstractTableModel>

namespace memorygame {

/// Cards to look at, as rows: two columns if their sides are unlike, and otherwise one.
class EntryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    EntryModel(DeckLibrary library, QObject* parent);

    void setEntries(const QList<Entry>& entries);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Thumbnails m_thumbnails;
    QList<Entry> m_entries;
    bool m_twoSided = false;
};

/// What a table's cell shows of a side, and says of it, for a role.
[[nodiscard]] QVariant sideData(const Side& side, int role, const Thumbnails& thumbnails);

} // namespace memorygame
