#pragma once

#include "memorygame/engine/schedule.h"

#include <functional>
#include <set>

namespace memorygame {

/// One sitting of Practice. It chooses the words of each round, and decides which picks count.
class Lesson {
public:
    static constexpr int mostWords = 20;
    static constexpr int roundSize = 6;
    /// A word comes back at most this often, so that the lesson ends even if it is always missed.
    static constexpr int mostReturns = 2;

    /// Whether two words look or sound too alike to be in one round.
    using Clash = std::function<bool(WordId, WordId)>;

    /// Takes the missed, due and new `words`, or else the words that will be due first. Every word needs at
    /// least one other that it does not clash with.
    Lesson(const Schedule& schedule, const std::vector<WordId>& words, Day today, Clash clash);

    /// Missed words come back, with the words they were mistaken for. Empty when the lesson is over.
    [[nodiscard]] std::vector<WordId> nextRound();

    /// Records that a card of `first` was picked, then a card of `second`. Returns nothing for a match that
    /// proves nothing: a repeated try, a round's last pair, or a word that only fills the round.
    [[nodiscard]] std::optional<Attempt> pick(WordId first, WordId second, Day today);

    [[nodiscard]] int size() const { return static_cast<int>(m_words.size()); }
    /// How many of the lesson's words have been matched and will not come back.
    [[nodiscard]] int done() const;
    /// The words that have had no try. After the lesson, these only ever came as a round's last pair.
    [[nodiscard]] std::vector<WordId> untried() const;
    /// The missed words, in the order they were first missed.
    [[nodiscard]] const std::vector<WordId>& missed() const { return m_missed; }

private:
    /// All the deck's words, the lesson's own first.
    std::vector<WordId> m_order;
    Clash m_clash;
    std::vector<WordId> m_words;
    std::vector<WordId> m_waiting;
    /// For the next round: each missed word, followed by what it was mistaken for.
    std::vector<WordId> m_returning;
    /// How often each word has been called back.
    std::map<WordId, int> m_returns;
    /// The words that have been matched, and not called back since.
    std::set<WordId> m_done;
    std::set<WordId> m_calledBack;
    std::set<WordId> m_tried;
    std::vector<WordId> m_missed;
    int m_pairsLeft = 0;
};

/// Adds words from the start of `from` until `board` has `size`, skipping words that clash with the board.
void fillUp(std::vector<WordId>& board, const std::vector<WordId>& from, int size,
            const Lesson::Clash& clash);

} // namespace memorygame
