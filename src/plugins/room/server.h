#pragma once

#include "memorygame/room/room_server.h"

namespace memorygame {

/// Listens on this one address, on a thread of its own.
[[nodiscard]] RoomTools::Listening startServer(const QString& address, quint16 port,
                                               const RoomServer::Listener& listener);

} // namespace memorygame
