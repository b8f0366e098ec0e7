#pragma once

#include <cstdint>
#include <random>
#include <vector>

namespace memorygame {

/// Random numbers that are the same for a seed on every system. The standard fixes what std::mt19937
/// returns, but not what std::shuffle and the distributions make of it.
class Random {
public:
    explicit Random(std::uint32_t seed) : m_generator(seed) {}

    /// A number from 0 to `bound` - 1, each equally likely. `bound` is at least 1.
    [[nodiscard]] int below(int bound);

    /// The numbers from 0 to `count` - 1, shuffled by Fisher–Yates.
    [[nodiscard]] std::vector<int> permutation(int count);

private:
    std::mt19937 m_generator;
};

} // namespace memorygame
