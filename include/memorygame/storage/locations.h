#pragma once

#include <QString>

namespace memorygame {

/// Where one person's files live. The first person's data folder also holds the decks and the other people.
struct Locations {
    QString settingsFile;
    QString dataFolder;

    /// The system's usual places. Nothing is created.
    [[nodiscard]] static Locations standard();

    [[nodiscard]] QString classFolder() const { return dataFolder + "/class"; }
    [[nodiscard]] QString decksFolder() const { return dataFolder + "/decks"; }
    [[nodiscard]] QString historyFile() const { return dataFolder + "/history.jsonl"; }
    [[nodiscard]] QString journeyFile() const { return dataFolder + "/journey.jsonl"; }
    [[nodiscard]] QString practiceFolder() const { return dataFolder + "/practice"; }
    [[nodiscard]] QString savedGameFile() const { return dataFolder + "/saved-game.json"; }
};

} // namespace memorygame
