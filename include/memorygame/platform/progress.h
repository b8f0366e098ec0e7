#pragma once

#include <functional>

namespace memorygame {

/// Receives a job's progress on any thread, and returns false to cancel the job. A total of 0 is unknown.
using Progress = std::function<bool(int done, int total)>;

/// The Progress of a job that nobody follows or cancels.
inline bool unwatched(int /*done*/, int /*total*/) {
    return true;
}

} // namespace memorygame
