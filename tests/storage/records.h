#pragma once

#include "memorygame/storage/game_record.h"
#include "memorygame/storage/locations.h"
#include "support/text.h"

#include <QTemporaryDir>

namespace memorygame {

/// A game of two pairs, laid out ABAB, with a flip every 100 ms.
inline GameRecord recordAfter(const QString& id, const std::vector<Position>& flips,
                              std::string_view mode = "custom") {
    GameRecord record{.id = id,
                      .date = QDateTime::fromString("2026-03-04T05:06:07Z", Qt::ISODate),
                      .mode = findMode(mode),
                      .board = {2, 2, findMode(mode)->rules.board.preview},
                      .deal = 4294967295U,
                      .deck = "classic",
                      .layout = {0, 1, 0, 1},
                      .names = {"Star", "R&D \"x\"\n", "Star", "R&D \"x\"\n"},
                      .faces = {"emoji:⭐", "text:R&D", "emoji:⭐", "text:R&D"}};
    for (const Position position : flips) {
        record.elapsed += Milliseconds{100};
        record.flips.push_back({position, record.elapsed});
    }
    return record;
}

inline GameRecord wonGame(const QString& id, int misses = 0, std::string_view mode = "custom") {
    std::vector<Position> flips{0, 2, 1, 3};
    for (int miss = 0; miss < misses; ++miss)
        flips.insert(flips.begin(), {0, 1});
    return recordAfter(id, flips, mode);
}

class StorageTest : public testing::Test {
protected:
    QTemporaryDir folder;
    Locations locations{folder.filePath("config/settings.ini"), folder.filePath("data")};
};

} // namespace memorygame
