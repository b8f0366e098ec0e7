#include "memorygame/session/lesson_rounds.h"

#include "memorygame/session/game_setup.h"
#include "memorygame/storage/practice_log.h"

namespace memorygame {

LessonRounds::LessonRounds(Vocabulary vocabulary)
    : m_vocabulary(std::move(vocabulary)),
      m_lesson(m_vocabulary.schedule(), m_vocabulary.words(), currentDay(),
               std::bind_front(&Vocabulary::clash, &m_vocabulary)),
      m_words(m_lesson.nextRound()) {}

GameRecord LessonRounds::deal(GameRecord undealt, bool frontsHeard) {
    undealt.board.groups = static_cast<int>(m_words.size());
    if (undealt.deal != noDealNumber)
        undealt.deal = std::max<DealNumber>(1, undealt.deal + m_round);
    ++m_round;
    const Deal dealt =
        dealFrom(undealt, asSetUp(m_vocabulary.only(m_words), {.frontsHeard = frontsHeard})).value();
    m_drawn = dealt.drawn;
    return dealt.record;
}

std::optional<Attempt> LessonRounds::hearFlip(const GameRecord& round) {
    if (round.flips.size() % 2 == 1)
        return std::nullopt;
    const auto wordOf = [&](const TimedFlip& flip) {
        return static_cast<WordId>(m_drawn[round.layout[flip.position]].id);
    };
    const std::optional<Attempt> attempt =
        m_lesson.pick(wordOf(round.flips.rbegin()[1]), wordOf(round.flips.back()), currentDay());
    if (attempt)
        m_vocabulary.note(*attempt);
    if (round.isDecided())
        m_words = m_lesson.nextRound();
    return attempt;
}

} // namespace memorygame
