#include "memorygame/room/own_game.h"

#include "memorygame/platform/text.h"
#include "memorygame/table/dealt_cards.h"

#include <QRandomGenerator>

namespace memorygame {

OwnGame::OwnGame(const Assignment& assignment, const Clock& clock)
    : m_assignment(assignment), m_clock(clock),
      m_result{.lesson = QRandomGenerator::global()->generate(), .day = clock.today()} {
    if (assignment.isLesson)
        m_rounds.emplace(Vocabulary(assignment.deck, {}));
    deal();
}

OwnGame::~OwnGame() = default;

void OwnGame::deal() {
    m_table.reset();
    m_game = m_rounds ? m_rounds->deal(m_assignment.undealt, false)
                      : dealFrom(m_assignment.undealt, m_assignment.deck).value().record;
    m_table = std::make_unique<Table>(m_game, false, std::bind_front(&OwnGame::hear, this),
                                      m_assignment.settings, m_clock);
    m_table->begin({});
    m_seat =
        std::make_unique<DeviceSeat>(*m_table, 0, sidesOf(m_game), m_assignment.cards, m_assignment.settings);
    connect(m_seat.get(), &DeviceSeat::changed, this, &OwnGame::changed);
    connect(m_table.get(), &Table::finished, this, &OwnGame::followTableEnd);
    emit changed();
}

void OwnGame::hear(const GameRecord& game, SaveReason reason) {
    m_game = game;
    if (!m_rounds || reason != SaveReason::PersonFlipped)
        return;
    const std::optional<Attempt> attempt = m_rounds->hearFlip(game);
    if (attempt && !m_result.words.contains(attempt->word))
        m_result.words.append(attempt->word);
    if (attempt && attempt->mistakenFor && !m_result.missed.contains(attempt->word))
        m_result.missed.insert(attempt->word, *attempt->mistakenFor);
}

void OwnGame::followTableEnd() {
    if (m_rounds &&
        m_rounds->hasAnother()) { // queued, because the next table destroys the one that is calling
        QMetaObject::invokeMethod(this, &OwnGame::deal, Qt::QueuedConnection);
        return;
    }
    if (m_rounds)
        std::ranges::copy(m_rounds->lesson().untried(), std::back_inserter(m_result.words));
    m_isFinished = true;
    emit finished();
}

Rounds OwnGame::progress() const {
    return m_rounds ? m_rounds->progress()
                    : Rounds{1, m_table->viewFor(0).matchedGroups, m_game.board.groups};
}

QJsonObject OwnGame::takeNews() {
    QJsonObject game = m_seat->takeNews();
    if (m_rounds) {
        const auto [round, done, total] = progress();
        game["rounds"] = QJsonObject{{"round", round}, {"done", done}, {"total", total}};
    }
    if (m_isFinished && m_rounds)
        game["result"] = lessonResult();
    else if (m_isFinished)
        game["result"] =
            DeviceSeat::toJson(game["counts"].toBool() ? resultOf(m_game, {})
                                                       : Result{Text::tr("You found them all. Well done!")});
    return game;
}

QJsonObject OwnGame::lessonResult() const {
    QJsonArray missed;
    for (const WordId word : m_rounds->lesson().missed()) {
        const Entry& entry = m_rounds->vocabulary().entry(word);
        missed.append(QJsonArray{m_seat->toJson(entry.front, false), m_seat->toJson(entry.back, true)});
    }
    return {{"missed", missed}};
}

} // namespace memorygame
