#pragma once

#include "memorygame/storage/people.h"
#include "memorygame/ui/common/tile_row.h"

#include <QCoreApplication>

namespace memorygame {

class Room;
struct Guest;

/// The rows of tiles for a room as it stands. Their actions change that room.
struct RoomTiles {
    Q_DECLARE_TR_FUNCTIONS(RoomTiles)

public:
    Room& room;
    /// The title of the cards that would be played.
    QString cards;
    /// Who can be seated at the computer.
    QList<Person> people;
    /// The name of the guest whom Remove and Help are for.
    QString selected;
    std::function<void(const QString& guest)> select;
    std::function<void()> chooseCards;

    // Any of these may have no tiles.
    [[nodiscard]] RowSpec game() const;
    [[nodiscard]] RowSpec atHome() const;
    [[nodiscard]] RowSpec knockers() const;
    /// In the order of their names, whatever they have done.
    [[nodiscard]] RowSpec guests() const;

private:
    [[nodiscard]] TileSpec tileOf(const Guest& guest) const;
};

} // namespace memorygame
