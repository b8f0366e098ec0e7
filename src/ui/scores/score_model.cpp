#include "memorygame/ui/scores/score_model.h"

#include "memorygame/play/wording.h"

#include <QLocale>

namespace memorygame {

void ScoreModel::setScores(const QList<Score>& scores, const QList<Column>& columns) {
    beginResetModel();
    m_scores = scores;
    m_columns = columns;
    endResetModel();
}

int ScoreModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_scores.size());
}

int ScoreModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ScoreModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || role != Qt::DisplayRole)
        return {};
    return text(index.row(), m_columns[index.column()]);
}

QVariant ScoreModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole || section < 0 ||
        section >= m_columns.size())
        return {};
    // In the order of Column.
    const QStringList titles{tr("Place"),
                             tr("Date"),
                             tr("Score"),
                             tr("Moves"),
                             tr("Time"),
                             tr("Slips"),
                             slipsPerGroupTitle(m_scores.isEmpty() ? 2 : m_scores.first().ranking.groupSize),
                             tr("Players"),
                             tr("Result"),
                             tr("Note")};
    return titles[static_cast<int>(m_columns[section])];
}

QString ScoreModel::text(int row, Column column) const {
    const Score& score = m_scores[row];
    switch (column) {
    case Column::Place:
        return QString::number(std::count_if(m_scores.begin(), m_scores.begin() + row,
                                             [&](const Score& other) { return other.beats(score); }) +
                               1);
    case Column::Date:
        return Wording::dateAndTime(score.date);
    case Column::Points:
        return QString::number(score.points);
    case Column::Moves:
        return QString::number(score.moves);
    case Column::Time:
        return Wording::duration(score.time);
    case Column::Slips:
        return score.slips ? Wording::tenths(*score.slips) : QString();
    case Column::SlipsPerGroup:
        return QLocale().toString(slipsPerGroup(score), 'f', 2);
    case Column::Players:
        return Wording::playerNames(score.players).join(", ");
    case Column::Winner:
        return Wording::winner(score.players, score.winners);
    case Column::Note:
        return score.chosenDeal ? tr("Chosen deal") : QString();
    }
    return {};
}

double slipsPerGroup(const Score& score) {
    return score.slips.value_or(0) / score.ranking.groups;
}

QString slipsPerGroupTitle(int groupSize) {
    return groupSize == 2 ? ScoreModel::tr("Slips per pair") : ScoreModel::tr("Slips per group");
}

} // namespace memorygame
