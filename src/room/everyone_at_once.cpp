#include "memorygame/room/everyone_at_once.h"

namespace memorygame {

void EveryoneAtOnce::follow(const QList<Guest>& guests) {
    std::erase_if(
        m_games, [&](const auto& game) { return std::ranges::count(guests, game.first, &Guest::name) == 0; });
    for (const Guest& guest : guests) {
        if (m_hasEnded || m_games.contains(guest.name))
            continue;
        const OwnGame& game = m_games.try_emplace(guest.name, m_assignment, m_clock).first->second;
        connect(&game, &OwnGame::changed, this, [this, name = guest.name] { emit changed(name); });
        connect(&game, &OwnGame::finished, this, [this, name = guest.name] { report({name}); });
        emit changed(guest.name);
    }
}

void EveryoneAtOnce::press(const QString& guest, const PressRequest& request) {
    if (m_games.contains(guest))
        m_games.at(guest).press(request);
}

QJsonObject EveryoneAtOnce::takeNews(const QString& guest) {
    return m_games.contains(guest) ? m_games.at(guest).takeNews() : QJsonObject();
}

void EveryoneAtOnce::end() {
    m_hasEnded = true;
    QStringList unfinished;
    for (const auto& [name, game] : m_games) {
        if (!game.isFinished())
            unfinished.append(name);
    }
    report(unfinished);
    for (const QString& name : std::as_const(unfinished)) {
        m_games.erase(name);
        emit changed(name);
    }
}

const OwnGame* EveryoneAtOnce::gameOf(const QString& guest) const {
    return m_games.contains(guest) ? &m_games.at(guest) : nullptr;
}

void EveryoneAtOnce::report(const QStringList& guests) {
    QList<PupilResult> results;
    for (const QString& name : guests) {
        PupilResult result = m_games.at(name).result();
        result.name = name;
        if (!result.words.isEmpty())
            results.append(result);
    }
    if (!results.isEmpty())
        emit resultsCame(results);
}

} // namespace memorygame
