#pragma once

#include "memorygame/decks/deck_library.h"

#include <QAbstractTableModel>
#include <QCache>
#include <QPixmap>

namespace memorygame {

/// A deck's cards as rows: two columns for a two-sided deck, otherwise one, with any picture beside its name.
class EntryModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int thumbnailSide = 48;

    EntryModel(DeckLibrary library, QObject* parent);

    void setEntries(const QList<Entry>& entries);
    [[nodiscard]] const QList<Entry>& entries() const { return m_entries; }
    void append(const Entry& entry);
    void remove(int row);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    [[nodiscard]] QPixmap thumbnail(const QString& key) const;

    DeckLibrary m_library;
    QList<Entry> m_entries;
    bool m_twoSided = false;
    mutable QCache<QString, QPixmap> m_thumbnails;
};

} // namespace memorygame
