#pragma once

#include "memorygame/engine/computer_level.h"
#include "memorygame/engine/rules.h"

#include <QList>
#include <QMap>
#include <QString>

#include <optional>

namespace memorygame {

/// A person with a name, or a computer with a level.
struct Player {
    static constexpr int maxNameLength = 20;

    QString name;
    const ComputerLevel* computer = nullptr;

    bool operator==(const Player&) const = default;
};

/// The players who are at devices in a room: each one's name, and their emoji.
using Guests = QMap<QString, QString>;

/// What the players of a game together have agreed on.
struct HouseRules {
    /// The names of those who have help.
    QStringList helped;
    bool alwaysPasses = false;
    /// It counts only where several people are followed by one computer.
    bool oneTeam = false;

    /// These rules as they apply to the players.
    [[nodiscard]] Seats seatsOf(const QList<Player>& players, int first = 0) const;
    /// Without whatever makes no difference to these players.
    [[nodiscard]] HouseRules among(const QList<Player>& players) const;
    bool operator==(const HouseRules&) const = default;
};

enum class PlayersProblem { Count, EmptyName, LongName, SameName, UnknownLevel, ComputersName };

struct ParsedPlayers {
    QList<Player> players;
    std::optional<PlayersProblem> problem;
};

/// Says what is wrong with a person's name, given the names that are `taken`, or nothing.
[[nodiscard]] std::optional<PlayersProblem> nameProblem(const QString& name, const QStringList& taken);

/// Reads two to eight players, each a name or `computer:LEVEL`. With a problem, there are no players.
[[nodiscard]] ParsedPlayers parsePlayers(const QStringList& texts);

/// Writes players in the form that parsePlayers() reads.
[[nodiscard]] QStringList playerTexts(const QList<Player>& players);

} // namespace memorygame
