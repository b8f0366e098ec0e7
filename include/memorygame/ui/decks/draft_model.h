#pragma once

#include "memorygame/ui/decks/thumbnails.h"

#include <QAbstractTableModel>
#include <QPointer>

namespace memorygame {

class Draft;

/// A draft's cards as rows of front, back and a note, with an empty row at the end to type into.
class DraftModel : public QAbstractTableModel {
    Q_OBJECT

public:
    static constexpr int noteColumn = 2;

    /// The draft must outlive it.
    DraftModel(Draft& draft, DeckLibrary library, QObject* parent);

    /// Shows only the cards that hold this text, in any letter case, and those that are typed from now on.
    void setSearch(const QString& text);

    /// Returns the number of entries for the empty last row.
    [[nodiscard]] qsizetype entryAt(int row) const;
    /// The row of that entry, or of the next that is on show.
    [[nodiscard]] int rowOf(qsizetype entry) const;
    /// Whether the row is a picture that is paired with itself, so that only its name is typed.
    [[nodiscard]] bool isLonePhoto(int row) const;
    [[nodiscard]] int cardsShown() const { return static_cast<int>(m_shown.size()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void beginSplice(qsizetype first, qsizetype removed, qsizetype added);
    void endSplice(qsizetype first, qsizetype removed, qsizetype added);
    void filter();
    void findClashes();
    [[nodiscard]] QVariant noteData(qsizetype entry, int role) const;
    [[nodiscard]] QString placeholder(qsizetype entry, int column) const;

    Draft& m_draft;
    Thumbnails m_thumbnails;
    QString m_search;
    /// The indexes of the entries that pass the search, in order.
    QList<qsizetype> m_shown;
    /// For each entry, the index of another that it clashes with, or -1. Worked out in the background.
    QList<qsizetype> m_clashes;
    QPointer<QObject> m_finding;
    bool m_appending = false;
};

} // namespace memorygame
