#pragma once

#include "memorygame/engine/schedule.h"

#include <functional>
#include <set>

namespace memorygame {

/// One sitting of Practice: which words each round has, and what counts of the player's picks.
class Lesson {
public:
    static constexpr int mostWords = 20;
    static constexpr int roundSize = 6;
    /// So that a lesson ends for someone who keeps missing a word.
    static constexpr int mostReturns = 2;

    /// Whether two words look or sound too alike to be in one round.
    using Clash = std::function<bool(WordId, WordId)>;

    /// Of `words`, those that are missed, due or new, or if there are none, those that will be due first.
    /// Each must have another that it does not clash with.
    Lesson(const Schedule& schedule, const std::vector<WordId>& words, Day today, Clash clash);

    /// The words that the last round missed come back, with those they were mistaken for. Empty when the
    /// lesson is over.
    [[nodiscard]] std::vector<WordId> nextRound();

    /// A card of `first` was picked, and then one of `second`. Empty if that proves nothing: only a word's
    /// first try of the lesson earns anything, and neither a round's last pair does nor a word that only
    /// fills a round up.
    [[nodiscard]] std::optional<Attempt> pick(WordId first, WordId second, Day today);

    [[nodiscard]] int size() const { return static_cast<int>(m_words.size()); }
    /// How many of its words have been matched, and are not to come back.
    [[nodiscard]] int done() const;
    /// At its end, the words that were never anything but a last pair.
    [[nodiscard]] std::vector<WordId> untried() const;
    /// In the order they were first missed.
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
    /// Those that have been matched, and have not been called back since.
    std::set<WordId> m_done;
    std::set<WordId> m_calledBack;
    std::set<WordId> m_tried;
    std::vector<WordId> m_missed;
    int m_pairsLeft = 0;
};

/// Adds words `from` the start of a list until the board has `size`, passing over those that clash with one
/// on it.
void fillUp(std::vector<WordId>& board, const std::vector<WordId>& from, int size,
            const Lesson::Clash& clash);

} // namespace memorygame
