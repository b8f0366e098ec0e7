#pragma once

#include "memorygame/engine/computer_level.h"
#include "memorygame/engine/expected_leads.h"
#include "memorygame/engine/random.h"
#include "memorygame/engine/rules.h"

#include <optional>

namespace memorygame {

/// An opponent that cannot cheat: it is never given the board, only each card as it is turned up.
class ComputerPlayer {
public:
    ComputerPlayer(const ComputerLevel& level, const Rules& rules, std::uint32_t seed);

    /// Must be called for every flip of the game in order, including the computer's own.
    void see(Position position, Symbol symbol);

    /// Shows a board of open cards between moves. The computer takes in as many as its level remembers.
    void glanceAt(const std::vector<Symbol>& layout);

    /// Returns the card to turn next. At least one card must be face down.
    [[nodiscard]] Position choose();

private:
    struct Sighting {
        Position position;
        Symbol symbol;
    };

    void endMove();
    void forget();
    [[nodiscard]] std::optional<Position> firstOfKnownGroup() const;
    [[nodiscard]] std::optional<Position> knownPartner() const;
    [[nodiscard]] std::optional<Position> cardThatGivesNothingAway() const;
    [[nodiscard]] Position anyUnknownCard();

    ComputerLevel m_level;
    int m_groupSize;
    std::optional<ExpectedLeads> m_leads;
    Random m_random;
    /// The unmatched cards, without the open ones.
    std::vector<Position> m_faceDown;
    std::vector<Sighting> m_open;
    /// The face-down cards that the computer remembers, oldest first.
    std::vector<Sighting> m_memory;
};

} // namespace memorygame
