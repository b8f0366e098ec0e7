#pragma once

#include "memorygame/storage/scores.h"
#include "memorygame/ui/dialogs/dialog.h"

class QComboBox;
class QTabWidget;

namespace memorygame {

class ProgressChart;
class Session;

/// The best games, the latest games and the chart of slips, for one mode and board size at a time.
class ScoresDialog : public Dialog {
    Q_OBJECT

public:
    ScoresDialog(Session& session, QWidget* parent);

private:
    void addTabs();
    void setScores(const QList<Score>& scores);
    void showRanking();
    void review();
    void askToClear();

    Session& m_session;
    QList<Score> m_scores;
    QList<Ranking> m_rankings;
    QComboBox* m_ranking;
    QTabWidget* m_tabs;
    /// One for each tab.
    QList<QTableView*> m_tables;
    ProgressChart* m_chart = nullptr;
    QLabel* m_summary = nullptr;
};

} // namespace memorygame
