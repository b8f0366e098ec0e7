#pragma once

#include "memorygame/room/own_game.h"
#include "memorygame/room/room_game.h"

#include <map>

namespace memorygame {

/// Each guest has a board or a lesson of their own, also one who comes late.
class EveryoneAtOnce : public RoomGame {
    Q_OBJECT

public:
    EveryoneAtOnce(Assignment assignment, const Clock& clock)
        : m_assignment(std::move(assignment)), m_clock(clock) {}

    void follow(const QList<Guest>& guests) override;
    void press(const QString& guest, const PressRequest& request) override;
    [[nodiscard]] QJsonObject takeNews(const QString& guest) override;
    /// Stops the games that are unfinished. The others keep their results on show.
    void end();

    [[nodiscard]] const Assignment& assignment() const { return m_assignment; }
    [[nodiscard]] bool hasEnded() const { return m_hasEnded; }
    /// Null if the guest has none.
    [[nodiscard]] const OwnGame* gameOf(const QString& guest) const;

signals:
    /// Emitted once for each lesson in which a word was tried, as it is finished or stopped.
    void resultsCame(const QList<memorygame::PupilResult>& results);

private:
    void report(const QStringList& guests);

    Assignment m_assignment;
    const Clock& m_clock;
    std::map<QString, OwnGame> m_games;
    bool m_hasEnded = false;
};

} // namespace memorygame
