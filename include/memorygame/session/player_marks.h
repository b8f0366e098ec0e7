#pragma once

#include "memorygame/paint/player_mark.h"
#include "memorygame/storage/people.h"
#include "memorygame/storage/player.h"

namespace memorygame {

/// By seat. A player who has the name of one of the people wears that person's emoji, and a guest their own.
[[nodiscard]] QList<PlayerMark> marksOf(const QList<Player>& players, const QList<Person>& people,
                                        const Guests& guests = {});

} // namespace memorygame
