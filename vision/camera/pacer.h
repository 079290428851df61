#pragma once

#include "common/time.h"

#include <optional>
#include <stop_token>
#include <utility>

namespace curio::vision {

/// The time between frames of a stream that states none.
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

/// Returns false, at once, if asked to stop.
bool sleepUntil(Instant moment, const std::stop_token& stop);

/// Delays pictures that could come faster than they were taken.
class Pacer {
public:
    explicit Pacer(std::stop_token stop) : stop_(std::move(stop)) {}

    /// Waits until the picture at this time in the stream is due, and returns that moment. The first is due
    /// at once. Nothing if asked to stop.
    std::optional<Instant> await(Seconds streamTime);

private:
    std::stop_token stop_;
    std::optional<Instant> origin_;
};

} // namespace curio::vision
