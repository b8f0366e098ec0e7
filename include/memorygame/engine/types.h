#pragma once

#include <chrono>
#include <cstdint>

namespace memorygame {

/// What a card stands for. Cards match when their symbols are equal.
using Symbol = int;

/// A card's place on the board, from 0 in reading order.
using Position = int;

/// Names one shuffle, from 1 to 4294967295.
using DealNumber = std::uint32_t;

using Milliseconds = std::chrono::milliseconds;

} // namespace memorygame
