#include "memorygame/room/one_board.h"

#include "memorygame/session/session.h"

namespace memorygame {

OneBoard::OneBoard(Session& session, ServedCards cards)
    : m_session(session), m_table(session.table()), m_terms(session.viewer().terms()),
      m_cards(std::move(cards)), m_wait(session.clock()) {
    for (const Person& person : session.user().people().present())
        m_faces.insert(person.name, person.emoji);
    m_faces.insert(m_terms.guests);
}

void OneBoard::follow(const QList<Guest>& guests) {
    if (!m_table)
        return;
    m_guests = guests;
    for (const Guest& guest : guests) {
        if (m_seats.contains(guest.name))
            continue;
        const int seat = m_terms.guests.contains(guest.name)
                             ? static_cast<int>(m_terms.players.indexOf(Player{guest.name}))
                             : Table::noSeat;
        const DeviceSeat& place = m_seats
                                      .try_emplace(guest.name, *m_table, seat, m_session.viewer().sides(),
                                                   m_cards, m_session.user().settings(), m_faces)
                                      .first->second;
        connect(&place, &DeviceSeat::changed, this, [this, name = guest.name] { emit changed(name); });
        emit changed(guest.name);
    }
    seatStandIns();
}

/// If no person is left to wait, the game waits for the first who comes back.
void OneBoard::seatStandIns() {
    m_wait.stop();
    if (!m_table)
        return;
    std::map<int, bool> isOverdue;
    bool isAnyoneHere = false;
    for (int seat = 0; seat < m_terms.players.size(); ++seat) {
        const auto guest = std::ranges::find(m_guests, m_terms.players[seat].name, &Guest::name);
        if (!m_terms.isGuest(seat)) {
            isAnyoneHere = isAnyoneHere || !m_terms.players[seat].computer;
        } else if (guest == m_guests.end()) {
            isOverdue[seat] = true;
        } else {
            const Milliseconds left = guest->awaySince + patience - m_session.clock().now();
            isAnyoneHere = isAnyoneHere || guest->isHere();
            isOverdue[seat] = !guest->isHere() && left <= Milliseconds();
            if (!guest->isHere() && !isOverdue[seat] && left <= m_wait.left().value_or(left))
                m_wait.start(left, [this] { seatStandIns(); });
        }
    }
    for (const auto& [seat, overdue] : isOverdue)
        m_table->setAway(seat, overdue && isAnyoneHere);
}

void OneBoard::press(const QString& guest, const PressRequest& request) {
    // Someone who only watches must not even end a computer's miss.
    if (m_seats.contains(guest) && m_terms.guests.contains(guest))
        m_seats.at(guest).press(request);
}

QJsonObject OneBoard::takeNews(const QString& guest) {
    if (!m_table || !m_seats.contains(guest))
        return {};
    QJsonObject game = m_seats.at(guest).takeNews();
    if (m_session.state() == Session::State::Over)
        game["result"] = DeviceSeat::toJson(m_session.result());
    return game;
}

} // namespace memorygame
