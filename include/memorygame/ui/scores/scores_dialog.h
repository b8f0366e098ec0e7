#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/storage/scores.h"
#include "memorygame/ui/common/dialog.h"

class QComboBox;
class QTabWidget;

namespace memorygame {

class ProgressChart;

/// The best games, the latest games and the chart of slips, for one mode and board size at a time.
class ScoresDialog : public Dialog {
    Q_OBJECT

public:
    /// Opens on the ranking `first`. The lists are empty until setScores().
    ScoresDialog(const Ranking& first, QWidget* parent);

    void setScores(const QList<Score>& scores);
    void setOwnDecks(const QList<DeckSummary>& decks);
    /// Answers clearRequested(). The error is empty if all went well.
    void showClearError(const QString& error);

signals:
    void reviewRequested(const memorygame::GameRecord& game);
    void clearRequested();
    void restoreRequested();

private:
    void addTabs();
    void showRanking();
    void review();
    void askToClear();

    Ranking m_first;
    QList<Score> m_scores;
    QList<Ranking> m_rankings;
    QComboBox* m_ranking;
    QTabWidget* m_tabs;
    /// One for each tab.
    QList<QTableView*> m_rowViews;
    ProgressChart* m_chart = nullptr;
    QLabel* m_answer = nullptr;
    QLabel* m_summary = nullptr;
};

} // namespace memorygame
