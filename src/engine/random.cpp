#include "memorygame/engine/random.h"

#include <numeric>
#include <utility>

namespace memorygame {

int Random::below(int bound) {
    // Values beyond the last whole multiple of the bound would favour small results.
    constexpr std::uint64_t range = std::uint64_t{1} << 32U;
    const auto divisor = static_cast<std::uint64_t>(bound);
    const std::uint64_t limit = range - range % divisor;
    std::uint64_t value = m_generator();
    while (value >= limit)
        value = m_generator();
    return static_cast<int>(value % divisor);
}

std::vector<int> Random::permutation(int count) {
    std::vector<int> order(count);
    std::iota(order.begin(), order.end(), 0);
    for (int last = count - 1; last > 0; --last)
        std::swap(order[last], order[below(last + 1)]);
    return order;
}

} // namespace memorygame
