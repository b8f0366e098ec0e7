#pragma once

#include "memorygame/engine/types.h"

#include <QString>

#include <variant>

// What a device can send. docs/reference/room.md has the messages.

namespace memorygame {

struct JoinRequest {
    /// On one line, and with nothing that cannot be seen. It may be empty, or too long.
    QString name;
    /// One of those that People suggests.
    QString emoji;
    /// Its digits alone.
    QString code;
};

struct ReturnRequest {
    QString seat;
};

struct PressRequest {
    /// Which board the device showed, so that a late press never falls on the next.
    int board = 0;
    Position position = 0;
};

/// Any other message is std::monostate, and only shows that the device is there.
using DeviceRequest = std::variant<std::monostate, JoinRequest, ReturnRequest, PressRequest>;

[[nodiscard]] DeviceRequest readRequest(const QByteArray& message);

} // namespace memorygame
