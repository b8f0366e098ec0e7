#pragma once

#include "memorygame/decks/deck.h"
#include "memorygame/engine/schedule.h"

#include <QHash>

namespace memorygame {

/// A deck as it is practised, with what one person knows of it. Making one of a large deck belongs in the
/// background.
class Vocabulary {
public:
    static constexpr int mostHardest = 8;

    Vocabulary() = default;
    /// Pictures are paired with their names, and any other pair of like cards is left out. So is an entry
    /// that can be dealt with no other.
    Vocabulary(const Deck& deck, Schedule schedule);

    [[nodiscard]] bool canBePractised() const { return !m_words.empty(); }

    [[nodiscard]] const Deck& deck() const { return m_deck; }
    /// In the deck's order.
    [[nodiscard]] const std::vector<WordId>& words() const { return m_words; }
    [[nodiscard]] const Entry& entry(WordId word) const { return m_deck.entries[m_places[word]]; }
    /// What its front is called, in the player's language.
    [[nodiscard]] QString nameOf(WordId word) const;
    /// Whether the two are too alike to be dealt together.
    [[nodiscard]] bool clash(WordId one, WordId other) const;
    /// The deck with these words alone.
    [[nodiscard]] Deck only(const std::vector<WordId>& words) const;

    void note(const Attempt& attempt) { m_schedule.note(attempt); }
    [[nodiscard]] const Schedule& schedule() const { return m_schedule; }
    [[nodiscard]] Tally tally(Day today) const { return m_schedule.tally(m_words, today); }
    /// Those that the deck still has, the most frequent first.
    [[nodiscard]] std::vector<WordId> mixedUpWith(WordId word) const;
    /// A board of the words that have been missed and are not known yet, then of those they were mixed up
    /// with, filled up to four with the next hardest.
    [[nodiscard]] Deck hardest() const;

private:
    Deck m_deck;
    std::vector<WordId> m_words;
    QHash<WordId, qsizetype> m_places;
    /// By place.
    QList<QStringList> m_appearances;
    Schedule m_schedule;
};

} // namespace memorygame
