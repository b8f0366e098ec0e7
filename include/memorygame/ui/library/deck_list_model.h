#pragma once

#include "memorygame/decks/deck_library.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace memorygame {

/// The decks to choose from, each with a few of its cards as a preview. A preview is painted when it is
/// first shown.
class DeckListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize previewSize{4 * 58, 58};

    DeckListModel(DeckLibrary library, QObject* parent);

    /// `modesOwn` stands for the choice of no deck, and its id is left empty. Returns the library's notes.
    QStringList reload(const Deck& modesOwn);
    [[nodiscard]] const Deck& deck(int row) const { return m_decks.at(row); }
    /// The first row if there is no such deck.
    [[nodiscard]] int rowOf(const QString& id) const;
    [[nodiscard]] bool isGiphy(int row) const { return row == m_decks.size() - 1; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] QString detail(int row) const;
    [[nodiscard]] QPixmap preview(int row) const;

    DeckLibrary m_library;
    QList<Deck> m_decks;
    mutable QHash<int, QPixmap> m_previews;
};

} // namespace memorygame
