#include "memorygame/table/computer_seats.h"

#include <QRandomGenerator>

namespace memorygame {

ComputerSeats::ComputerSeats(const GameRecord& record)
    : m_seats(record.rules().seats.count),
      m_openLayout(record.board.variant.openCards ? record.layout : std::vector<Symbol>()) {
    for (int player = 0; player < record.players.size(); ++player) {
        if (const ComputerLevel* level = record.players[player].computer)
            seat(player, *level, record);
    }
}

void ComputerSeats::addStandIn(int player, const GameRecord& record) {
    seat(player, computerLevels().front(), record);
}

void ComputerSeats::seat(int player, const ComputerLevel& level, const GameRecord& record) {
    ComputerPlayer& computer =
        m_seats.at(player).emplace(level, record.rules(), QRandomGenerator::global()->generate());
    for (const TimedFlip& earlier : record.flips)
        computer.see(earlier.position, record.layout[earlier.position]);
}

Position ComputerSeats::choose(const Game& game) {
    ComputerPlayer& computer = m_seats.at(game.currentPlayer()).value();
    if (!m_openLayout.empty() && game.board().openCards().empty())
        computer.glanceAt(m_openLayout);
    return computer.choose();
}

void ComputerSeats::show(Position position, Symbol symbol) {
    for (std::optional<ComputerPlayer>& computer : m_seats) {
        if (computer)
            computer->see(position, symbol);
    }
}

} // namespace memorygame
