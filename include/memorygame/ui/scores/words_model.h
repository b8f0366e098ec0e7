#pragma once

#include "memorygame/paint/list_pages.h"
#include "memorygame/session/vocabulary.h"
#include "memorygame/ui/common/row_model.h"
#include "memorygame/ui/decks/thumbnails.h"

namespace memorygame {

/// What a person knows of each entry of a deck, as rows, the hardest first.
class WordsModel : public RowModel {
    Q_OBJECT

public:
    enum Column { Front, Back, ItsStage, Misses, MixedUpWith };

    WordsModel(DeckLibrary library, QObject* parent);

    void setVocabulary(const Vocabulary& vocabulary);
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }
    /// The model's rows laid out for printing, with no heading yet. Call it in the background.
    [[nodiscard]] static ListPages pagesOf(const Vocabulary& vocabulary);

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    [[nodiscard]] static QStringList titles();
    [[nodiscard]] static QStringList textsOf(const Vocabulary& vocabulary, WordId word);

    Thumbnails m_thumbnails;
    Vocabulary m_vocabulary;
    std::vector<WordId> m_order;
};

} // namespace memorygame
