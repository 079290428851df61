#pragma once

#include "common/threads/heartbeats.h"
#include "common/time.h"
#include "media/audio/mix/mixer.h"

#include <condition_variable>
#include <mutex>
#include <stop_token>
#include <thread>

namespace curio::media {

/// Returns false, at once, if asked to stop.
inline bool sleepFor(const std::stop_token& stop, Seconds time)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, stop, time, [] { return false; });
    return !stop.stop_requested();
}

/// Keeps the mixer running in real time. A sound card sets the pace while it asks for sound; whenever none
/// does (absent, still opening, unplugged or hung), a thread does so from the monotonic clock, and clips play
/// on.
class MixClock {
public:
    explicit MixClock(Mixer& mixer, const Heartbeats& heartbeats = {});

    /// For the sound card's callback.
    void fill(std::span<Stereo> out);

    /// How long ago a sound card last asked for sound.
    Seconds sinceLastFill() const;

private:
    void renderWithoutCard(Heartbeat& heartbeat, const std::stop_token& stop);

    Mixer& mixer_;
    std::mutex rendering_; ///< contended only at the moment when a card takes over
    std::atomic<Instant> lastFill_{};
    std::jthread thread_;
};

} // namespace curio::media
