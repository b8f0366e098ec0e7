#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <unordered_map>
#include <vector>

namespace memorygame {

/// A day of the player's calendar, counted from any fixed one.
using Day = std::int64_t;
/// The id of a deck's entry.
using WordId = std::uint64_t;

/// A result that affects the schedule: a word that was right at the first try, or a miss.
struct Attempt {
    WordId word = 0;
    Day day = 0;
    /// For a miss, the word whose card was taken for its partner.
    std::optional<WordId> mistakenFor;

    bool operator==(const Attempt&) const = default;
};

enum class Stage { Learning, New, Known };

struct WordRecord {
    /// How many days a word rests at each level.
    static constexpr std::array rests{0, 1, 3, 7, 16, 35};
    /// A word is known once it has been right on three days since its last miss.
    static constexpr int knownLevel = 3;

    /// 0 for a word that is new, or was missed last time.
    int level = 0;
    /// The day on which the word reached `level`.
    Day since = 0;
    int misses = 0;
    /// How often the word was mixed up with each other word, whichever was picked first.
    std::map<WordId, int> confusions;

    [[nodiscard]] Stage stage() const;
    /// A due word gives `today` or earlier. So does a word whose `since` a wrong clock put in the future.
    [[nodiscard]] Day dueOn(Day today) const;
};

struct Tally {
    int fresh = 0;
    int learning = 0;
    int known = 0;
    /// How many of the learning and known words are due.
    int due = 0;
    /// The first day after today on which a word falls due.
    std::optional<Day> nextDue;

    /// Whether a lesson would have only words that are resting.
    [[nodiscard]] bool isAllResting() const { return due + fresh == 0; }
};

/// Leitner's boxes: what one person knows of one deck, and what they should practise next.
class Schedule {
public:
    /// A right answer moves a word up a level, at most once a day. A miss sends it back to the first.
    void note(const Attempt& attempt);

    [[nodiscard]] const WordRecord& of(WordId word) const;
    [[nodiscard]] Tally tally(const std::vector<WordId>& words, Day today) const;
    /// Sorts into missed words, due words, new words in the order given, then resting words by due date.
    [[nodiscard]] std::vector<WordId> inDealingOrder(const std::vector<WordId>& words, Day today) const;
    /// Sorts by stage, then by most misses.
    [[nodiscard]] std::vector<WordId> hardestFirst(const std::vector<WordId>& words) const;

private:
    std::unordered_map<WordId, WordRecord> m_records;
};

} // namespace memorygame
