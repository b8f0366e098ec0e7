#pragma once

#include "memorygame/engine/types.h"

#include <optional>
#include <set>
#include <vector>

namespace memorygame {

enum class Flip { Refused, Turned, GroupComplete };
enum class CardState { FaceDown, Open, Matched };

/// The cards of one game, and the rules for turning them. It has no clock: after the flip that completes
/// a group, the caller waits as long as it likes and then calls resolve().
///
/// This class is the project's public C++ interface, and stays compatible in later releases.
class MemoryBoard {
public:
    /// Lays out `cards` in the order given. Throws std::invalid_argument unless isPlayable().
    explicit MemoryBoard(std::vector<Symbol> cards, int groupSize = 2);

    /// A shuffled board of the symbols 0 to `groups` - 1, the same for a deal number on every system.
    /// Throws std::invalid_argument for fewer than one group or two cards a group.
    [[nodiscard]] static MemoryBoard shuffled(int groups, int groupSize, DealNumber deal);

    /// Whether there are cards, `groupSize` is at least 2, and each symbol occurs `groupSize` times.
    [[nodiscard]] static bool isPlayable(const std::vector<Symbol>& cards, int groupSize);

    /// Turns a card up; the last card of a group counts one move. A matched card, an open card, a position
    /// off the board and any card during a comparison are refused.
    [[nodiscard]] Flip flip(Position position);

    /// Turns back the cards of a move that has not been completed. It counts no move.
    void takeBack();

    /// Ends the comparison: a matching group stays up, any other turns back. Otherwise does nothing.
    void resolve();

    /// Throws std::out_of_range for a position off the board.
    [[nodiscard]] CardState state(Position position) const;

    /// Empty while the card is face down, so that no view can show what the player has not seen.
    /// Throws std::out_of_range for a position off the board.
    [[nodiscard]] std::optional<Symbol> visibleSymbol(Position position) const;

    /// The cards that are up and not yet resolved, in the order they were turned.
    [[nodiscard]] const std::vector<Position>& openCards() const { return m_open; }

    [[nodiscard]] bool isComparing() const { return std::ssize(m_open) == m_groupSize; }
    /// Whether a comparison is running and will end in a match.
    [[nodiscard]] bool isMatch() const;
    [[nodiscard]] bool isSolved() const { return matchedGroups() == groupCount(); }

    [[nodiscard]] int cardCount() const { return static_cast<int>(m_cards.size()); }
    [[nodiscard]] int groupSize() const { return m_groupSize; }
    [[nodiscard]] int groupCount() const { return cardCount() / m_groupSize; }
    [[nodiscard]] int matchedGroups() const { return static_cast<int>(m_matched.size()); }
    [[nodiscard]] int moves() const { return m_moves; }

private:
    std::vector<Symbol> m_cards;
    int m_groupSize;
    std::vector<Position> m_open;
    std::set<Symbol> m_matched;
    int m_moves = 0;
};

} // namespace memorygame
