#pragma once

#include <chrono>

namespace curio {

using Clock = std::chrono::steady_clock;
using Seconds = std::chrono::duration<double>;
using Milliseconds = std::chrono::duration<double, std::milli>;

/// A moment on the monotonic clock. Pure code is handed these and never reads the clock itself.
using Instant = std::chrono::time_point<Clock, Seconds>;

using namespace std::chrono_literals;

} // namespace curio
