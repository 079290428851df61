#pragma once

#include "games/game.h"

namespace curio::games {

/// Deals out fixed steps as time passes. Steps lie on one grid, so how often it is asked changes nothing.
class StepClock {
public:
    /// After a longer stall the game skips ahead instead: racing to catch up would cost the player a life.
    static constexpr Seconds maxCatchUp = 100ms;

    explicit StepClock(Instant start) : start_(start) {}

    /// The moment of the next step, if that is not after `now`.
    std::optional<Instant> nextStep(Instant now)
    {
        const auto due = static_cast<std::int64_t>((now - start_) / stepTime);
        taken_ = std::max(taken_, due - static_cast<std::int64_t>(maxCatchUp / stepTime));
        if (taken_ >= due)
            return std::nullopt;
        return start_ + stepTime * static_cast<double>(++taken_);
    }

private:
    Instant start_;
    std::int64_t taken_ = 0;
};

} // namespace curio::games
