#pragma once

#include "memorygame/engine/lesson.h"
#include "memorygame/session/activity.h"
#include "memorygame/session/vocabulary.h"

namespace memorygame {

/// Deals the rounds of one lesson, and works out what each pick proves.
class LessonRounds {
public:
    /// The vocabulary must be one that can be practised.
    explicit LessonRounds(Vocabulary vocabulary);
    Q_DISABLE_COPY_MOVE(LessonRounds)

    /// Call it only if hasAnother().
    [[nodiscard]] GameRecord deal(GameRecord undealt, bool frontsHeard);
    /// Returns what the flip proves, which the vocabulary has then noted.
    std::optional<Attempt> hearFlip(const GameRecord& round);

    /// Whether the lesson goes on after a round that is decided.
    [[nodiscard]] bool hasAnother() const { return !m_words.empty(); }
    [[nodiscard]] Rounds progress() const { return {m_round, m_lesson.done(), m_lesson.size()}; }
    [[nodiscard]] const Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] const Vocabulary& vocabulary() const { return m_vocabulary; }

private:
    Vocabulary m_vocabulary;
    Lesson m_lesson;
    int m_round = 0;
    /// The words of the current round until it is decided, and then those of the next.
    std::vector<WordId> m_words;
    /// The round's entries, by symbol.
    QList<Entry> m_drawn;
};

} // namespace memorygame
