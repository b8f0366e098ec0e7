#pragma once

#include "memorygame/engine/computer_player.h"
#include "memorygame/storage/game_record.h"

namespace memorygame {

/// The computers among a game's players.
class ComputerSeats {
public:
    /// The computers start out having seen the record's flips.
    explicit ComputerSeats(const GameRecord& record);

    [[nodiscard]] bool isComputer(int player) const { return m_seats.at(player).has_value(); }
    /// Has the weakest computer play for a person, having seen the record's flips.
    void addStandIn(int player, const GameRecord& record);
    void removeStandIn(int player) { m_seats.at(player).reset(); }
    void show(Position position, Symbol symbol);
    [[nodiscard]] Position choose(const Game& game);

private:
    void seat(int player, const ComputerLevel& level, const GameRecord& record);

    /// By player; empty for a person.
    std::vector<std::optional<ComputerPlayer>> m_seats;
    /// The whole layout in a game of open cards, and otherwise empty.
    std::vector<Symbol> m_openLayout;
};

} // namespace memorygame
