#pragma once

#include "memorygame/engine/lesson.h"
#include "memorygame/play/dealer.h"
#include "memorygame/play/result.h"
#include "memorygame/play/study_supply.h"

namespace memorygame {

/// One lesson being played. It deals each round as a game of its own, and stores what the picks prove.
class Practice : public QObject {
    Q_OBJECT

public:
    /// Each round is dealt from `blank`.
    Practice(GameRecord blank, GameStore& store) : m_blank(std::move(blank)), m_store(store) {}

    /// Answers with dealt(): at once, unless the deck is slow to read. What follows needs that answer.
    void begin(const DeckId& deck, const DeckLibrary& library);
    /// Hears of each flip in the round.
    void note(const GameRecord& round);
    void dealNextRound();

    [[nodiscard]] const Lesson& lesson() const { return m_lesson.value(); }
    /// From 1.
    [[nodiscard]] int round() const { return m_round; }
    /// Whether the last round has been decided.
    [[nodiscard]] bool isOver() const { return m_words.empty(); }
    [[nodiscard]] Result result() const;

signals:
    void dealt(const memorygame::Deal& round);

private:
    void open(const SuppliedStudy& supplied);

    GameRecord m_blank;
    GameStore& m_store;
    Study m_study;
    std::optional<Lesson> m_lesson;
    int m_round = 0;
    /// Of the round at the table until that is decided, and then of the next.
    std::vector<WordId> m_words;
    /// By symbol.
    QList<Entry> m_drawn;
    QStringList m_notes;
};

} // namespace memorygame
