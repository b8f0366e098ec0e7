#pragma once

#include <functional>

namespace memorygame {

/// Hears how far a job has come, from any thread, and returns false to cancel it. A total of 0 is unknown.
using Progress = std::function<bool(int done, int total)>;

/// The Progress of a job that nobody follows or cancels.
inline bool unwatched(int /*done*/, int /*total*/) {
    return true;
}

} // namespace memorygame
