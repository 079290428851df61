#pragma once

#include "vision/observations.h"

#include <condition_variable>
#include <mutex>
#include <optional>
#include <stop_token>

namespace curio::vision {

/// Holds the camera's newest frame, so that a slow reader skips frames and never falls behind.
/// Any thread may call it.
class FrameSlot {
public:
    void put(const Frame& frame)
    {
        {
            const std::scoped_lock lock(mutex_);
            frame_ = frame;
            available_ = true;
        }
        changed_.notify_all();
    }

    /// The camera gives no picture now. Readers that have not had the last frame still get it.
    void markUnavailable()
    {
        const std::scoped_lock lock(mutex_);
        available_ = false;
    }

    std::optional<Frame> current() const
    {
        const std::scoped_lock lock(mutex_);
        return available_ ? frame_ : std::nullopt;
    }

    /// Waits for a frame with at least this index. Nothing if asked to stop, or if none comes in time.
    std::optional<Frame> await(std::int64_t index, const std::stop_token& stop, Seconds timeout)
    {
        std::unique_lock lock(mutex_);
        const bool arrived =
            changed_.wait_for(lock, stop, timeout, [&] { return frame_ && frame_->index >= index; });
        return !arrived || stop.stop_requested() ? std::nullopt : frame_;
    }

private:
    mutable std::mutex mutex_;
    std::condition_variable_any changed_;
    std::optional<Frame> frame_;
    bool available_ = false;
};

} // namespace curio::vision
