#include "media/audio/device/mix_clock.h"

#include <algorithm>

namespace curio::media {

namespace {

/// Longer than a working card leaves between two requests, and short enough to be barely noticed.
constexpr Seconds cardTimeout = 150ms;

/// After a longer delay, such as a suspend, the lost time is skipped instead of being rendered.
constexpr Seconds maxCatchUp = 250ms;

} // namespace

MixClock::MixClock(Mixer& mixer, const Heartbeats& heartbeats)
    : mixer_(mixer), thread_([this, heartbeats](const std::stop_token& stop) {
          renderWithoutCard(*heartbeats.registerThread("mix clock"), stop);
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

void MixClock::renderWithoutCard(Heartbeat& heartbeat, const std::stop_token& stop)
{
    std::array<Stereo, bufferFrames> discarded;
    Instant due = Clock::now();
    while (sleepFor(stop, due - Clock::now())) {
        heartbeat.beat();
        const Instant now = Clock::now();
        if (const Seconds timeLeft = cardTimeout - sinceLastFill(); timeLeft > 0s) {
            due = now + timeLeft;
            continue;
        }
        due = std::max(due, now - maxCatchUp);
        const std::scoped_lock lock(rendering_);
        mixer_.render(discarded, due);
        due += timeOf(bufferFrames);
    }
}

} // namespace curio::media
