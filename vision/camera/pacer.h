#pragma once

#include "common/time.h"

#include <optional>
#include <stop_token>

namespace curio::vision {

/// Returns false, at once, if asked to stop.
bool sleepUntil(Instant moment, const std::stop_token& stop);

/// Holds back pictures that could come faster than they were taken.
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
