#pragma once

#include <chrono>

namespace curio {

using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// A moment on the monotonic clock. Pure code is handed these and never reads the clock itself.
using Instant = std::chrono::time_point<std::chrono::steady_clock, Seconds>;

/// The monotonic clock. It gives Instants, so that the difference of any two moments counts in seconds.
struct Clock {
    static Instant now() { return std::chrono::steady_clock::now(); }
};

using namespace std::chrono_literals;

} // namespace curio
