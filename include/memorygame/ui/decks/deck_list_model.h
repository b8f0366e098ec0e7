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

    /// It is empty until setOwnDecks(). `modesOwn` is shown for the choice of no deck, and `inPlay` is listed
    /// if it is in a language.
    DeckListModel(DeckLibrary library, DeckId modesOwn, DeckId inPlay, QObject* parent);

    void setOwnDecks(const QList<DeckSummary>& decks);
    /// The first row if there is no such deck.
    [[nodiscard]] QModelIndex indexOf(const DeckId& id) const;
    /// As for the choice of no deck if the index is not valid.
    [[nodiscard]] DeckSummary deck(const QModelIndex& index) const { return m_decks.value(index.row()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] static QString detail(const DeckSummary& deck);
    [[nodiscard]] QPixmap preview(const DeckSummary& deck) const;

    DeckLibrary m_library;
    DeckId m_modesOwn;
    DeckId m_inPlay;
    QList<DeckSummary> m_decks;
    mutable QHash<int, QPixmap> m_previews;
};

} // namespace memorygame
