#pragma once

#include "common/time.h"

#include <optional>
#include <utility>

namespace curio::vision {

/// The time between frames where nothing says otherwise.
inline constexpr Seconds usualFrameTime{1.0 / 30};

/// Turns a stream's timestamps, which may be missing, repeat or jump back, into a time that starts at zero
/// and always grows.
class StreamClock {
public:
    Seconds advance(std::optional<Seconds> stamp)
    {
        const std::optional<Seconds> previous = std::exchange(lastStamp_, stamp);
        const Seconds step = stamp && previous && *stamp > *previous ? *stamp - *previous : usualFrameTime;
        time_ = time_ ? *time_ + step : Seconds::zero();
        return *time_;
    }

private:
    std::optional<Seconds> lastStamp_;
    std::optional<Seconds> time_;
};

} // namespace curio::vision
