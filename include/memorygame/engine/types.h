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
/// In its place, for a shuffle from the system's randomness. A number could be found from a few flips.
inline constexpr DealNumber noDealNumber = 0;

using Milliseconds = std::chrono::milliseconds;

} // namespace memorygame
