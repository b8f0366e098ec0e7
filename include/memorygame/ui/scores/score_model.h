#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/scores.h"

#include <QAbstractTableModel>

namespace memorygame {

/// Finished games as rows.
class ScoreModel : public QAbstractTableModel {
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

    using QAbstractTableModel::QAbstractTableModel;

    void setScores(const QList<Score>& scores, const QList<Column>& columns);
    /// For their titles as they are now.
    void setOwnDecks(const QList<DeckSummary>& decks);
    [[nodiscard]] const QList<Score>& scores() const { return m_scores; }

    [[nodiscard]] int rowCount(const QModelIndex& parent) const override;
    [[nodiscard]] int columnCount(const QModelIndex& parent) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    [[nodiscard]] QString text(int row, Column column) const;

    QList<Score> m_scores;
    QList<Column> m_columns;
    QHash<QString, QString> m_deckTitles;
};

[[nodiscard]] QString slipsPerGroupTitle(int groupSize);

} // namespace memorygame
