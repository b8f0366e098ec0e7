#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/engine/schedule.h"

#include <QHash>

namespace memorygame {

/// A deck prepared for practice, with what one person knows of it. Make a large one in the background.
class Vocabulary {
public:
    static constexpr int mostHardest = 8;

    Vocabulary() = default;
    /// Pairs pictures with their names. Leaves out other identical pairs, and entries that clash with all
    /// others.
    Vocabulary(const Deck& deck, Schedule schedule);

    [[nodiscard]] bool canBePractised() const { return !m_words.empty(); }

    [[nodiscard]] const Deck& deck() const { return m_deck; }
    /// In the deck's order.
    [[nodiscard]] const std::vector<WordId>& words() const { return m_words; }
    [[nodiscard]] bool has(WordId word) const { return m_places.contains(word); }
    [[nodiscard]] const Entry& entry(WordId word) const { return m_deck.entries[m_places[word]]; }
    /// The name of the word's front, in the player's language.
    [[nodiscard]] QString nameOf(WordId word) const;
    /// Whether the two are too alike to be dealt together.
    [[nodiscard]] bool clash(WordId one, WordId other) const;
    /// The deck with these words alone.
    [[nodiscard]] Deck only(const std::vector<WordId>& words) const;

    void note(const Attempt& attempt) { m_schedule.note(attempt); }
    [[nodiscard]] const Schedule& schedule() const { return m_schedule; }
    [[nodiscard]] Tally tally(Day today) const { return m_schedule.tally(m_words, today); }
    /// The words in the deck that `word` has been confused with, the most frequent first.
    [[nodiscard]] std::vector<WordId> mixedUpWith(WordId word) const;
    /// Picks missed words that are not known yet, then the words they were confused with, and then the next
    /// hardest if there are fewer than four.
    [[nodiscard]] Deck hardest() const;

private:
    Deck m_deck;
    std::vector<WordId> m_words;
    QHash<WordId, qsizetype> m_places;
    /// In the order of the deck's entries.
    QList<QStringList> m_appearances;
    Schedule m_schedule;
};

} // namespace memorygame
