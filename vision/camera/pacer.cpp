#include "vision/camera/pacer.h"

#include <condition_variable>
#include <mutex>

namespace curio::vision {

namespace {

/// After a longer delay the stream carries on from where it was, instead of catching up.
constexpr Seconds maxCatchUp = 250ms;

} // namespace

bool sleepUntil(Instant moment, const std::stop_token& stop)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_until(lock, stop, std::chrono::ceil<std::chrono::nanoseconds>(moment),
                                             [] { return false; });
    return !stop.stop_requested();
}

std::optional<Instant> Pacer::await(Seconds streamTime)
{
    const Instant now = Clock::now();
    if (!origin_ || now - (*origin_ + streamTime) > maxCatchUp)
        origin_ = now - streamTime;
    const Instant due = *origin_ + streamTime;
    return sleepUntil(due, stop_) ? std::optional(due) : std::nullopt;
}

} // namespace curio::vision
