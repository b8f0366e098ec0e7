#include "memorygame/ui/scores/scores_dialog.h"

#include "memorygame/narration/trend.h"
#include "memorygame/session/wording.h"
#include "memorygame/ui/common/labels.h"
#include "memorygame/ui/common/sizes.h"
#include "memorygame/ui/scores/progress_chart.h"
#include "memorygame/ui/scores/score_model.h"

#include <QComboBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QTabBar>
#include <QTabWidget>
#include <QTableView>

#include <set>

namespace memorygame {
namespace {

using Column = ScoreModel::Column;

constexpr int bestTab = 0;
constexpr int latestTab = 1;
constexpr int progressTab = 2;
constexpr qsizetype bestCount = 10;

ScoreModel& modelOf(const QTableView* rowView) {
    return *qobject_cast<ScoreModel*>(rowView->model());
}

QList<Column> columnsOf(const Ranking& ranking) {
    if (ranking.together)
        return {Column::Date, Column::Deck, Column::Winner, Column::Players};
    return {Column::Date, Column::Stars, ranking.mode->rules.scored ? Column::Points : Column::Moves,
            Column::Deck, Column::Time,  Column::Slips};
}

void fill(QTableView* rowView, const QList<Score>& scores, const QList<Column>& columns) {
    modelOf(rowView).setScores(scores, columns);
    QHeaderView* header = rowView->horizontalHeader();
    header->setResizeContentsPrecision(static_cast<int>(bestCount));
    header->setSectionResizeMode(QHeaderView::Interactive);
    header->setStretchLastSection(true);
    rowView->resizeColumnsToContents();
    for (int column = 0; column < columns.size() - 1; ++column)
        header->resizeSection(column, header->sectionSize(column) + rowView->fontMetrics().height());
}

} // namespace

ScoresDialog::ScoresDialog(const Ranking& first, QWidget* parent)
    : Dialog(tr("Scores"), parent), m_first(first), m_ranking(new QComboBox(this)),
      m_tabs(new QTabWidget(this)) {
    addForm()->addRow(tr("&Game:"), m_ranking);
    addTabs();
    m_summary = addText(tr("Reading the history…"));
    addButton(tr("&Review game"), [this] { review(); });
    addButton(tr("C&lear all…"), [this] { askToClear(); });
    addButton(tr("Res&tore…"), [this] { emit restoreRequested(); });
    addClose();
    resizeWithinScreen({740, 620});

    connect(m_ranking, &QComboBox::currentIndexChanged, this, &ScoresDialog::showRanking);
    connect(m_ranking, &QComboBox::currentIndexChanged, this, [this] { showProblem({}); });
    connect(m_tabs, &QTabWidget::currentChanged, this, [this](int tab) {
        showProblem({});
        if (tab == progressTab)
            announce(m_answer->text());
    });
    m_ranking->addItem(Wording::title(first));
}

void ScoresDialog::addTabs() {
    content()->addWidget(m_tabs, 1);
    m_tabs->setDocumentMode(true);
    m_tabs->tabBar()->setDrawBase(false);
    m_tabs->tabBar()->setAccessibleName(tr("Lists"));
    for (const QString& title : {tr("Best"), tr("Latest"), tr("Progress")}) {
        auto* page = new QWidget(m_tabs);
        auto* layout = new QVBoxLayout(page);
        layout->setContentsMargins(4, 8, 4, 4);
        if (m_rowViews.size() == progressTab) {
            m_answer = plainLabel({}, page);
            m_answer->setWordWrap(true);
            m_answer->setFont(pixelFont(fontInfo().pixelSize() * 1.15, QFont::Bold));
            layout->addWidget(m_answer);
            m_chart = new ProgressChart(page);
            layout->addWidget(m_chart, 3);
        }
        m_rowViews.append(makeRowView(new ScoreModel(this), title, page));
        layout->addWidget(m_rowViews.last(), 2);
        connect(m_rowViews.last(), &QTableView::doubleClicked, this, &ScoresDialog::review);
        m_tabs->addTab(page, title);
    }
}

void ScoresDialog::setScores(const QList<Score>& scores) {
    const Ranking wanted = m_rankings.value(m_ranking->currentIndex(), m_first);
    std::set<Ranking> rankings{wanted};
    for (const Score& score : scores)
        rankings.insert(score.ranking);
    const bool isNews = !m_rankings.isEmpty();
    m_scores = scores;
    m_rankings = {rankings.begin(), rankings.end()};
    {
        const QSignalBlocker quiet(m_ranking);
        m_ranking->clear();
        for (const Ranking& ranking : std::as_const(m_rankings))
            m_ranking->addItem(Wording::title(ranking));
        m_ranking->setCurrentIndex(static_cast<int>(m_rankings.indexOf(wanted)));
    }
    showRanking();
    if (isNews)
        announce(m_summary->text());
}

void ScoresDialog::setOwnDecks(const QList<DeckSummary>& decks) {
    for (const QTableView* rowView : std::as_const(m_rowViews))
        modelOf(rowView).setOwnDecks(decks);
}

void ScoresDialog::showClearError(const QString& error) {
    showProblem(error.isEmpty() ? QString() : tr("The scores could not be cleared: %1.").arg(error));
}

void ScoresDialog::showRanking() {
    if (m_rankings.isEmpty())
        return;
    const Ranking ranking = m_rankings.at(m_ranking->currentIndex());
    QList<Score> games = scoresIn(ranking, m_scores);
    const QList<Score> charted = ranking.together ? QList<Score>() : games;
    const QList<Score> best = bestOf(games, bestCount);
    m_answer->setText(ranking.together ? tr("Progress is kept for games played alone.")
                                       : progressSentence(games));
    m_chart->setScores(charted);
    std::reverse(games.begin(), games.end());
    fill(m_rowViews[bestTab], best, QList{Column::Place} + columnsOf(ranking));
    fill(m_rowViews[latestTab], games, columnsOf(ranking) << Column::Note);
    fill(m_rowViews[progressTab], ranking.together ? charted : games,
         {Column::Date, Column::Stars, Column::SlipsPerGroup});

    m_chart->setVisible(!charted.isEmpty());
    if (best.isEmpty() && !games.isEmpty() && m_tabs->currentIndex() == bestTab)
        m_tabs->setCurrentIndex(latestTab);
    m_summary->setText(games.isEmpty() ? tr("No finished games of this kind yet.")
                                       : tr("%n finished game(s).", nullptr, static_cast<int>(games.size())));
}

void ScoresDialog::review() {
    const QTableView* rowView = m_rowViews.at(m_tabs->currentIndex());
    const Score score = modelOf(rowView).scores().value(std::max(0, rowView->currentIndex().row()));
    const std::optional<GameRecord> record = recordFromJson(score.json).record;
    showProblem({});
    if (!record)
        showProblem(tr("There is no game in this list to review."));
    else if (score.ranking.together)
        showProblem(tr("Only solo games can be reviewed."));
    else
        emit reviewRequested(*record);
}

void ScoresDialog::askToClear() {
    ask(this, tr("Clear the scores of every mode? You can restore them for 30 days."),
        {{tr("C&lear"), [this] { emit clearRequested(); }}});
}

} // namespace memorygame
