#include "memorygame/table/computer_seats.h"

#include <QRandomGenerator>

namespace memorygame {

ComputerSeats::ComputerSeats(const GameRecord& record)
    : m_seats(record.rules().seats.count),
      m_openLayout(record.board.variant.openCards ? record.layout : std::vector<Symbol>()) {
    for (qsizetype seat = 0; seat < record.players.size(); ++seat) {
        if (const ComputerLevel* level = record.players[seat].computer)
            m_seats[seat].emplace(*level, record.rules(), QRandomGenerator::global()->generate());
    }
    for (const TimedFlip& earlier : record.flips)
        show(earlier.position, record.layout[earlier.position]);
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
