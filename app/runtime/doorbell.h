#pragma once

#include "common/time.h"

#include <condition_variable>
#include <mutex>

namespace curio::runtime {

/// Lets worker threads cut the main loop's sleep short.
class Doorbell {
public:
    void ring()
    {
        const std::scoped_lock lock(mutex_);
        rung_ = true;
        bell_.notify_one();
    }

    void sleepUntil(Instant latest)
    {
        std::unique_lock lock(mutex_);
        bell_.wait_until(lock, std::chrono::ceil<std::chrono::nanoseconds>(latest), [this] { return rung_; });
        rung_ = false;
    }

private:
    std::mutex mutex_;
    std::condition_variable bell_;
    bool rung_ = false;
};

} // namespace curio::runtime
