#include "memorygame/play/computer_seats.h"

#include <QRandomGenerator>

namespace memorygame {

ComputerSeats::ComputerSeats(const GameRecord& record) : m_seats(record.rules().seats.count) {
    for (qsizetype seat = 0; seat < record.players.size(); ++seat) {
        if (const ComputerLevel* level = record.players[seat].computer)
            m_seats[seat].emplace(*level, record.rules(), QRandomGenerator::global()->generate());
    }
    for (const TimedFlip& earlier : record.flips)
        show(earlier.position, record.layout[earlier.position]);
}

void ComputerSeats::show(Position position, Symbol symbol) {
    for (std::optional<ComputerPlayer>& computer : m_seats) {
        if (computer)
            computer->see(position, symbol);
    }
}

} // namespace memorygame
