#pragma once

#include "common/time.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>

namespace curio::media {

/// Sleeps, but no longer than the thread is wanted. False if it is to stop.
inline bool nap(const std::stop_token& stop, Seconds time)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

} // namespace curio::media
