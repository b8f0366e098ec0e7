#pragma once

#include "memorygame/engine/computer_level.h"

#include <QList>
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

enum class PlayersProblem { Count, EmptyName, LongName, SameName, UnknownLevel, ComputersName };

struct ParsedPlayers {
    QList<Player> players;
    std::optional<PlayersProblem> problem;
};

/// Says what is wrong with a person's name, given the names that are `taken`, or nothing.
[[nodiscard]] std::optional<PlayersProblem> nameProblem(const QString& name, const QStringList& taken);

/// Reads two to four players, each a name or `computer:LEVEL`. With a problem, there are no players.
[[nodiscard]] ParsedPlayers parsePlayers(const QStringList& texts);

/// Writes players in the form that parsePlayers() reads.
[[nodiscard]] QStringList playerTexts(const QList<Player>& players);

} // namespace memorygame
