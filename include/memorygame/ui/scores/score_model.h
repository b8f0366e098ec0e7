#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/scores.h"
#include "memorygame/ui/common/row_model.h"

namespace memorygame {

/// Finished games as rows.
class ScoreModel : public RowModel {
    Q_OBJECT

public:
    enum class Column {
        Place,
        Date,
        Stars,
        Deck,
        Points,
        Moves,
        Time,
        Slips,
        SlipsPerGroup,
        Players,
        Winner,
        Note
    };

    using RowModel::RowModel;

    void setScores(const QList<Score>& scores, const QList<Column>& columns);
    /// Supplies the decks' current titles, which replace those stored with the scores.
    void setOwnDecks(const QList<DeckSummary>& decks);
    [[nodiscard]] const QList<Score>& scores() const { return m_scores; }

private:
    [[nodiscard]] QVariant cell(int row, int column, int role) const override;
    [[nodiscard]] QString titleOf(Column column) const;
    [[nodiscard]] QString text(int row, Column column) const;

    QList<Score> m_scores;
    QList<Column> m_columns;
    QHash<QString, QString> m_deckTitles;
};

[[nodiscard]] QString slipsPerGroupTitle(int groupSize);

} // namespace memorygame
