#include "media/audio/device/mix_clock.h"

#include "media/audio/device/nap.h"

#include <algorithm>

namespace curio::media {

namespace {

/// Longer than a working card leaves between two requests, and short enough to pass for a hiccup.
constexpr Seconds cardTimeout = 150ms;

/// After a longer hold-up, such as a suspend, time is dropped instead of being raced through.
constexpr Seconds maxCatchUp = 250ms;

} // namespace

MixClock::MixClock(Mixer& mixer, const Heartbeats& heartbeats)
    : mixer_(mixer), thread_([this, heartbeats](const std::stop_token& stop) {
          standIn(*heartbeats.registerThread("mix clock"), stop);
      })
{}

void MixClock::fill(std::span<Stereo> out)
{
    const auto now = Clock::now();
    lastFill_ = now;
    if (const std::unique_lock lock(rendering_, std::try_to_lock); lock)
        mixer_.render(out, now);
    else
        std::ranges::fill(out, Stereo{});
}

Seconds MixClock::sinceLastFill() const
{
    return Clock::now() - lastFill_.load();
}

void MixClock::standIn(Heartbeat& heartbeat, const std::stop_token& stop)
{
    std::array<Stereo, bufferFrames> unheard;
    Instant due = Clock::now();
    while (nap(stop, due - Clock::now())) {
        heartbeat.beat();
        const Instant now = Clock::now();
        if (const Seconds timeLeft = cardTimeout - sinceLastFill(); timeLeft > 0s) {
            due = now + timeLeft;
            continue;
        }
        due = std::max(due, now - maxCatchUp);
        const std::scoped_lock lock(rendering_);
        mixer_.render(unheard, due);
        due += timeOf(bufferFrames);
    }
}

} // namespace curio::media
