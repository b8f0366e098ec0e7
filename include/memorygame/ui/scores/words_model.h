#pragma once

#include "memorygame/paint/list_pages.h"
#include "memorygame/session/vocabulary.h"
#include "memorygame/ui/decks/thumbnails.h"

#include <QAbstractTableModel>

namespace memorygame {

/// What a person knows of each entry of a deck, as rows, the hardest first.
class WordsModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Front, Back, ItsStage, Misses, MixedUpWith, ColumnCount };

    WordsModel(DeckLibrary library, QObject* parent);

    void setVocabulary(const Vocabulary& vocabulary);
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }
    /// The same rows for paper, with no heading yet. It belongs in the background.
    [[nodiscard]] static ListPages pagesOf(const Vocabulary& vocabulary);

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] static QStringList titles();
    [[nodiscard]] static QStringList textsOf(const Vocabulary& vocabulary, WordId word);

    Thumbnails m_thumbnails;
    Vocabulary m_vocabulary;
    std::vector<WordId> m_order;
};

} // namespace memorygame
