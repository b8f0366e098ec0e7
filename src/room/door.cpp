#include "memorygame/room/door.h"

#include "memorygame/decks/same_pair.h"
#include "memorygame/session/wording.h"

#include <QRandomGenerator>

#include <array>

namespace memorygame {
namespace {

/// As in the class list, which would add two such pupils up as one.
bool isSameName(const QString& one, const QString& other) {
    return keyOf(Side::ofText(one)) == keyOf(Side::ofText(other));
}

QString nameIsTaken() {
    return Door::tr("Someone here has that name. Add a letter to yours.");
}

} // namespace

QString newSecret() {
    std::array<quint32, 4> bits{};
    QRandomGenerator::system()->generate(bits.begin(), bits.end());
    return QByteArray(reinterpret_cast<const char*>(bits.data()), sizeof bits)
        .toBase64(QByteArray::Base64UrlEncoding | QByteArray::OmitTrailingEquals);
}

Door::Door(const Clock& clock) : m_clock(clock) {
    renewCode();
}

void Door::arrive(Connection connection, const QString& address, bool isInvited) {
    m_visitors.insert(connection, {address, isInvited});
}

void Door::join(Connection connection, const JoinRequest& request) {
    const Visitor visitor = m_visitors.value(connection);
    if (visitor.stage == Stage::Knocking || visitor.stage == Stage::Inside)
        return;
    // The code comes first, so that nobody without it learns who is here.
    QString refusal = visitor.isInvited ? QString() : checkCode(request.code, visitor.address);
    if (refusal.isEmpty())
        refusal = checkName(request.name);
    if (!refusal.isEmpty())
        return answer(connection, Stage::Outside, refusal);
    const Guest newcomer{request.name, request.emoji, connection};
    if (visitor.isInvited && !namesakeOf(request.name) && !m_addressesOfTheRemoved.contains(visitor.address))
        return admit(newcomer);
    m_knockers.append(newcomer);
    answer(connection, Stage::Knocking);
    emit changed();
    emit knocked(request.name);
}

void Door::comeBack(Connection connection, const QString& secret) {
    const auto guest = std::ranges::find(m_guests, secret, &Guest::secret);
    if (guest == m_guests.end() || m_visitors.value(connection).stage != Stage::Outside)
        return;
    const auto rival =
        std::ranges::find_if(m_knockers, std::bind_front(isSameName, guest->name), &Guest::name);
    if (rival != m_knockers.end())
        answer(m_knockers.takeAt(rival - m_knockers.begin()).connection, Stage::Outside, nameIsTaken());
    hand(*guest, connection);
}

void Door::leave(Connection connection) {
    const Stage stage = m_visitors.take(connection).stage;
    m_knockers.removeIf([&](const Guest& knocker) { return knocker.connection == connection; });
    if (const auto guest = std::ranges::find(m_guests, connection, &Guest::connection);
        guest != m_guests.end()) {
        guest->connection = 0;
        guest->awaySince = m_clock.now();
    }
    if (stage == Stage::Knocking || stage == Stage::Inside)
        emit changed();
}

void Door::letIn(Connection knocker) {
    if (const auto found = std::ranges::find(m_knockers, knocker, &Guest::connection);
        found != m_knockers.end())
        admit(m_knockers.takeAt(found - m_knockers.begin()));
}

void Door::turnAwayKnockers() {
    for (const Guest& knocker : std::exchange(m_knockers, {}))
        answer(knocker.connection, Stage::Outside, tr("The host has not let you in."));
    emit changed();
    emit turnedAway();
}

void Door::remove(const QString& name) {
    const auto found = std::ranges::find(m_guests, name, &Guest::name);
    if (found == m_guests.end())
        return;
    const Guest guest = m_guests.takeAt(found - m_guests.begin());
    m_addressesOfTheRemoved.insert(m_addresses.take(guest.name));
    if (guest.isHere())
        answer(guest.connection, Stage::Removed);
    emit changed();
}

void Door::setOpen(bool open) {
    m_isOpen = open;
    emit changed();
}

void Door::toggleHelp(const QString& name) {
    if (const auto guest = std::ranges::find(m_guests, name, &Guest::name); guest != m_guests.end())
        guest->hasHelp = !guest->hasHelp;
    emit changed();
}

const Guest* Door::guestAt(Connection connection) const {
    const auto guest = std::ranges::find(m_guests, connection, &Guest::connection);
    return guest == m_guests.end() ? nullptr : &*guest;
}

bool Door::hasGuestCalled(const QString& name) const {
    return std::ranges::any_of(m_guests, std::bind_front(isSameName, name), &Guest::name);
}

void Door::renewCode() {
    m_code = QString::number(QRandomGenerator::system()->bounded(100'000, 1'000'000));
    m_wrongTries = 0;
    emit changed();
}

QString Door::checkCode(const QString& code, const QString& address) {
    Tries& tries = m_tries[address];
    if (m_clock.now() - tries.last >= codeRest)
        tries.wrong = 0;
    if (tries.wrong >= mostTries)
        return tr("That was too many tries. Wait a minute, or scan the QR code.");
    if (code == m_code)
        return {};
    tries = {tries.wrong + 1, m_clock.now()};
    if (++m_wrongTries >= mostTriesOfACode)
        renewCode();
    return tr("That is not the code on the big screen.");
}

/// Someone who has the name of a guest who is away may be that guest, in another browser.
QString Door::checkName(const QString& name) {
    const Guest* namesake = namesakeOf(name);
    if (!m_isOpen && (!namesake || namesake->isHere()))
        return tr("The door is closed. Ask the host to open it.");
    if (const auto problem = nameProblem(name, {}))
        return Wording::problem(*problem);
    const auto isThis = std::bind_front(isSameName, name);
    if ((namesake && namesake->isHere()) || std::ranges::any_of(m_knockers, isThis, &Guest::name))
        return nameIsTaken();
    if (!namesake && m_guests.size() + m_knockers.size() >= mostGuests)
        return tr("The room is full. It holds %1 players.").arg(mostGuests);
    return {};
}

Guest* Door::namesakeOf(const QString& name) {
    const auto guest = std::ranges::find_if(m_guests, std::bind_front(isSameName, name), &Guest::name);
    return guest == m_guests.end() ? nullptr : &*guest;
}

void Door::admit(Guest newcomer) {
    const Connection connection = std::exchange(newcomer.connection, 0);
    Guest* guest = namesakeOf(newcomer.name);
    if (!guest)
        guest = &m_guests.emplace_back(newcomer);
    guest->secret = newSecret();
    hand(*guest, connection);
    emit joined(newcomer.name);
}

void Door::hand(Guest& guest, Connection connection) {
    if (const Connection before = std::exchange(guest.connection, connection))
        answer(before, Stage::Replaced);
    m_addresses.insert(guest.name, m_visitors.value(connection).address);
    answer(connection, Stage::Inside);
    emit changed();
}

void Door::answer(Connection connection, Stage stage, const QString& refusal) {
    m_visitors[connection].stage = stage;
    m_visitors[connection].refusal = refusal;
    emit answered(connection);
}

} // namespace memorygame
