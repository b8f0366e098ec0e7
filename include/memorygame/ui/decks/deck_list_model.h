#pragma once

#include "memorygame/decks/deck_library.h"

#include <QAbstractListModel>
#include <QPixmap>

namespace memorygame {

/// The decks to choose from. Each has a preview of a few cards, which is painted when first shown.
class DeckListModel : public QAbstractListModel {
    Q_OBJECT

public:
    static constexpr QSize previewSize{4 * 58, 58};

    /// The model is empty until setOwnDecks(). `usual` is shown as "Usual cards". `inPlay` gets a row of its
    /// own if it is a built-in deck in another language.
    DeckListModel(DeckLibrary library, DeckId usual, DeckId inPlay, QObject* parent);

    void setOwnDecks(const QList<DeckSummary>& decks);
    /// Shows only the decks whose title or parts hold all these words, in any letter case and with any
    /// accents.
    void setSearch(const QString& words);
    /// Returns the first row if there is no such deck.
    [[nodiscard]] QModelIndex indexOf(const DeckId& id) const;
    /// An invalid index gives an empty summary, whose id means the usual cards.
    [[nodiscard]] DeckSummary deck(const QModelIndex& index) const { return m_decks.value(index.row()); }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;

private:
    [[nodiscard]] static QString detail(const DeckSummary& deck);
    [[nodiscard]] QPixmap preview(const DeckSummary& deck) const;

    DeckLibrary m_library;
    DeckId m_usual;
    DeckId m_inPlay;
    QString m_search;
    QList<DeckSummary> m_all;
    /// Those that the search leaves.
    QList<DeckSummary> m_decks;
    mutable QHash<int, QPixmap> m_previews;
};

} // namespace memorygame
